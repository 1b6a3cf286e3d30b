export const codeFile = (catalog: string, slug: string) => `registry/${catalog}/codes/${slug}.yaml`;

export const pageFile = (catalog: string, slug: string) => `content/${catalog}/${slug}.md`;

export const catalogFile = (catalog: string) => `registry/${catalog}/catalog.yaml`;

/** One empty file per published code: branches that publish different codes never conflict. */
export const publishedFile = (catalog: string, slug: string) => `registry/${catalog}/published/${slug}`;
