export default function BadgePage(): null {
  return null;
}
