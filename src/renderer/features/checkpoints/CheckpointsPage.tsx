export default function CheckpointsPage(): null {
  return null;
}
