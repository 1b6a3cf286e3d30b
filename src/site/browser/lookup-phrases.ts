import { pageWords as englishPageWords } from "../../wording/lookup-page-words.ts";
import { answerWords as englishAnswerWords } from "../../wording/lookup-words.ts";
import { translate } from "./page-language.ts";

export const pageWords = translate(englishPageWords);

export const answerWords = translate(englishAnswerWords);
