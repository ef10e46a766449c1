export default function CertificatesPage(): null {
  return null;
}
