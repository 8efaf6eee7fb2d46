# Prints whatever the scripts in a folder use that Windows PowerShell 5.1 lacks or would misread.
param([string]$Folder)

$newerTokens = 'AndAnd', 'OrOr', 'QuestionMark', 'QuestionQuestion', 'QuestionQuestionEquals', 'QuestionDot', 'QuestionLBracket', 'Clean'
$newerNames = '$IsWindows', '$IsLinux', '$IsCoreCLR', '$PSStyle', '-AsByteStream', '-Parallel', '-SkipCertificateCheck', '-AsHashtable'
$files = @(Get-ChildItem $Folder -Filter *.ps1 -Recurse)
foreach ($file in $files) {
    $tokens = $errors = $null
    $null = [Management.Automation.Language.Parser]::ParseFile($file.FullName, [ref]$tokens, [ref]$errors)
    $errors
    $tokens | Where-Object { "$($_.Kind)" -in $newerTokens -or $_.Text -in $newerNames -or $_.Text -cmatch '`[eu]|[^\x00-\x7f]' } |
        ForEach-Object { "$($file.Name):$($_.Extent.StartLineNumber): $($_.Text)" }
}
"$($files.Count) files"
