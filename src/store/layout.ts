export const codeFile = (catalog: string, code: string) => `registry/${catalog}/codes/${code}.yaml`;

export const pageFile = (catalog: string, code: string) => `content/${catalog}/${code}.md`;

export const catalogFile = (catalog: string) => `registry/${catalog}/catalog.yaml`;

/** One empty file per published code: branches that publish different codes never conflict. */
export const publishedFile = (catalog: string, code: string) => `registry/${catalog}/published/${code}`;
