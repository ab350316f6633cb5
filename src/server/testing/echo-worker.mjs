/** Stands in for the verifying worker, so that a test can make it hang or die. */
export default function echo({ replay }) {
  while (replay === 'hang');
  if (replay === 'die') process.exit(1);
  return replay;
}
