// Windows PowerShell 5.1 scripts. They are constants: every name and path comes from the environment.

const START = `
$ErrorActionPreference = 'Stop'
$ProgressPreference = 'SilentlyContinue'
function Send-Answer($value) {
  # Base64 is the same in every console code page.
  $json = ConvertTo-Json -InputObject $value -Compress -Depth 4
  [Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes($json))
}
function Get-QueuedJob {
  Get-CimInstance Win32_PrintJob |
    Where-Object { $_.Name -eq ($env:FOYER_QUEUE + ', ' + $_.JobId) }
}
`;

const list = `
Send-Answer @(Get-CimInstance Win32_Printer | ForEach-Object { [string]$_.Name })
`;

const look = `
$printer = Get-CimInstance Win32_Printer | Where-Object { $_.Name -eq $env:FOYER_QUEUE }
if (-not $printer) { exit 1 }
Send-Answer @{
  offline = [bool]$printer.WorkOffline
  status = [long]$printer.PrinterState
  jobs = @(Get-QueuedJob | ForEach-Object {
    @{ id = [long]$_.JobId; title = [string]$_.Document; status = [long]$_.StatusMask }
  })
}
`;

const cancel = `
Get-QueuedJob | Where-Object { $_.JobId -eq [long]$env:FOYER_JOB } | Remove-CimInstance
Send-Answer $true
`;

const raw = `
Add-Type -TypeDefinition @'
using System;
using System.ComponentModel;
using System.Runtime.InteropServices;

public static class RawJob {
  [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Unicode)]
  struct Document { public string Title; public string OutputFile; public string DataType; }

  const string Spool = "winspool.drv";
  [DllImport(Spool, CharSet = CharSet.Unicode, SetLastError = true)]
  static extern bool OpenPrinterW(string name, out IntPtr printer, IntPtr defaults);
  [DllImport(Spool, CharSet = CharSet.Unicode, SetLastError = true)]
  static extern int StartDocPrinterW(IntPtr printer, int level, ref Document document);
  [DllImport(Spool, SetLastError = true)]
  static extern bool WritePrinter(IntPtr printer, byte[] bytes, int count, out int written);
  [DllImport(Spool, SetLastError = true)] static extern bool StartPagePrinter(IntPtr printer);
  [DllImport(Spool, SetLastError = true)] static extern bool EndPagePrinter(IntPtr printer);
  [DllImport(Spool, SetLastError = true)] static extern bool EndDocPrinter(IntPtr printer);
  [DllImport(Spool)] static extern bool AbortPrinter(IntPtr printer);
  [DllImport(Spool)] static extern bool ClosePrinter(IntPtr printer);

  public static int Send(string queue, string title, byte[] bytes) {
    IntPtr printer;
    if (!OpenPrinterW(queue, out printer, IntPtr.Zero)) throw new Win32Exception();
    try {
      Document document = new Document { Title = title, DataType = "RAW" };
      int id = StartDocPrinterW(printer, 1, ref document);
      if (id == 0) throw new Win32Exception();
      int written;
      if (StartPagePrinter(printer) && WritePrinter(printer, bytes, bytes.Length, out written)
          && written == bytes.Length && EndPagePrinter(printer) && EndDocPrinter(printer)) return id;
      Exception failure = new Win32Exception();
      AbortPrinter(printer);
      throw failure;
    } finally {
      ClosePrinter(printer);
    }
  }
}
'@
$bytes = [IO.File]::ReadAllBytes($env:FOYER_FILE)
Send-Answer ([RawJob]::Send($env:FOYER_QUEUE, $env:FOYER_TITLE, $bytes))
`;

/** Windows has no command that prints a PDF, so its own PDF renderer draws the page for the driver. */
const pdf = `
Add-Type -AssemblyName System.Drawing, System.Runtime.WindowsRuntime
$null = [Windows.Storage.StorageFile, Windows.Storage, ContentType = WindowsRuntime]
$null = [Windows.Storage.Streams.InMemoryRandomAccessStream, Windows.Storage.Streams, ContentType = WindowsRuntime]
$null = [Windows.Data.Pdf.PdfDocument, Windows.Data.Pdf, ContentType = WindowsRuntime]
function Get-AsTask($kind) {
  [WindowsRuntimeSystemExtensions].GetMethods() | Where-Object {
    $_.Name -eq 'AsTask' -and $_.GetParameters().Count -eq 1 -and
      $_.GetParameters()[0].ParameterType.Name -eq $kind
  } | Select-Object -First 1
}
function Wait-Result($operation, [type]$type) {
  (Get-AsTask 'IAsyncOperation\`1').MakeGenericMethod($type).Invoke($null, @($operation)).Result
}
$file = Wait-Result ([Windows.Storage.StorageFile]::GetFileFromPathAsync($env:FOYER_FILE)) ([Windows.Storage.StorageFile])
$pdf = Wait-Result ([Windows.Data.Pdf.PdfDocument]::LoadFromFileAsync($file)) ([Windows.Data.Pdf.PdfDocument])
$page = $pdf.GetPage(0)
# A page is measured in 96ths of an inch, and paper in hundredths.
$width = $page.Size.Width * 100 / 96
$height = $page.Size.Height * 100 / 96
$options = [Windows.Data.Pdf.PdfPageRenderOptions]::new()
$options.DestinationWidth = [uint32]($width * 6)
$stream = [Windows.Storage.Streams.InMemoryRandomAccessStream]::new()
(Get-AsTask 'IAsyncAction').Invoke($null, @($page.RenderToStreamAsync($stream, $options))).Wait()
$picture = [Drawing.Image]::FromStream([IO.WindowsRuntimeStreamExtensions]::AsStreamForRead($stream.GetInputStreamAt(0)))

$document = [Drawing.Printing.PrintDocument]::new()
$document.PrinterSettings.PrinterName = $env:FOYER_QUEUE
$document.DocumentName = $env:FOYER_TITLE
$document.PrintController = [Drawing.Printing.StandardPrintController]::new()
if ($env:FOYER_PAPER -eq 'page') {
  $document.DefaultPageSettings.PaperSize = [Drawing.Printing.PaperSize]::new('Badge', [int]$width, [int]$height)
}
$document.add_PrintPage({
  param($source, $sheet)
  $room = $sheet.Graphics.VisibleClipBounds
  $scale = [Math]::Min(1.0, [Math]::Min($room.Width / $width, $room.Height / $height))
  $sheet.Graphics.DrawImage($picture, [Drawing.RectangleF]::new(0, 0, $width * $scale, $height * $scale))
})
$document.Print()
$job = Get-QueuedJob | Where-Object { $_.Document -eq $env:FOYER_TITLE } | Select-Object -First 1
if ($job) { Send-Answer ([long]$job.JobId) } else { Send-Answer 0 }
`;

export const WINDOWS_SCRIPTS = {
  list: START + list,
  look: START + look,
  cancel: START + cancel,
  raw: START + raw,
  pdf: START + pdf,
};
