/** The second entry of the command's build: what each thread of the pool runs. */
import { GAMES } from '../../games/games.ts';
import { judge, type Submission, type Verdict } from './judge.ts';

export default function judgeSubmission(submission: Submission): Promise<Verdict> {
  return judge(GAMES, submission);
}
