import { pageWords } from "../../wording/lookup-page-words.ts";
import { answerWords } from "../../wording/lookup-words.ts";
import { translate } from "./page-language.ts";

export const localPageWords = translate(pageWords);

export const localAnswerWords = translate(answerWords);
