#include "core/hosts/protocol/dialect.h"
#include "core/system/transport/winrm.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace cyano::agents {

namespace {

/// Without it, Windows PowerShell reads a script in the system's code page.
constexpr char byteOrderMark[] = "\xEF\xBB\xBF";

QByteArray base64(const QByteArray &bytes)
{
    return '\'' + bytes.toBase64() + '\'';
}

/// An expression in plain ASCII. Quoting would not do, since PowerShell takes typographic quotes for its own.
QByteArray text(const QString &value)
{
    return "([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String(" + base64(value.toUtf8()) + ")))";
}

/// Sets `$folder` to the agent's.
QByteArray locateOnWindows(const Placement &placement)
{
    // User data runs as one administrator, and a login as another.
    const char *usual = "$(if ($env:OS -eq 'Windows_NT' -and ([Security.Principal.WindowsPrincipal]"
                        "[Security.Principal.WindowsIdentity]::GetCurrent()).IsInRole(544)) "
                        "{ Join-Path $env:ProgramFiles Cyanotype } else { Join-Path $HOME .cyanotype })";
    const QByteArray base = placement.baseFolder.isEmpty() ? QByteArray(usual) : text(placement.baseFolder);
    return "$ErrorActionPreference = 'Stop'\n$ProgressPreference = 'SilentlyContinue'\n"
           "$folder = Join-Path "
           + base + " '" + placement.name.toLatin1() + "'\n";
}

QByteArray writeFile(const QByteArray &name, const QByteArray &content)
{
    return "[IO.File]::WriteAllBytes(\"$folder/" + name + "\", [Convert]::FromBase64String(" + base64(content)
           + "))\n";
}

/// Holds for this process alone.
constexpr char allowScripts[] = "$env:PSExecutionPolicyPreference = 'Bypass'\n";

QString downloadOnWindows(const QString &action, const DialBack &dial)
{
    const QUrl url("https://" + dial.address);
    return QStringLiteral(R"ps($ErrorActionPreference='Stop'
for($i=0;;$i++){try{$c=New-Object Net.Sockets.TcpClient '%1',%2;break}catch{if($i -ge 60){throw};Start-Sleep 5}}
$s=New-Object Net.Security.SslStream $c.GetStream(),$false,{$true}
$s.AuthenticateAsClient('cyanotype',$null,'Tls12',$false)
if([Convert]::ToBase64String([Security.Cryptography.SHA256]::Create().ComputeHash($s.RemoteCertificate.GetRawCertData())) -cne '%3'){throw 'The listener has another certificate.'}
$s.Write([Text.Encoding]::ASCII.GetBytes("GET /v1/%4/%5 HTTP/1.1`r`nConnection: close`r`n`r`n"))
$h,$b=(New-Object IO.StreamReader $s).ReadToEnd() -split "`r`n`r`n",2
if($h -notmatch '^\S+ 200'){throw $b}
& ([scriptblock]::Create($b))
)ps")
        .arg(url.host(), QString::number(url.port()), dial.certificatePin, action, dial.token);
}

/// Tries again if the connection broke before there was a reply.
QString persistentDownload(const QString &action, const DialBack &dial)
{
    return "for($n=1;;$n++){$h=$null;try{\n" + downloadOnWindows(action, dial)
           + "break}catch{if($n -ge 60 -or $h -or ($null -eq $h -and $_.Exception.InnerException -isnot "
             "[IO.IOException])){throw};Start-Sleep ([Math]::Min($n,5))}}\n";
}

class WindowsDialect : public Dialect
{
public:
    QByteArray agentScript() const override { return builtIn("agent.ps1"); }

    QByteArray installer(const Placement &placement, const DialBack &dial) const override
    {
        QByteArray script = "& {\n" + locateOnWindows(placement) + allowScripts + R"ps(
foreach ($part in 'bin', 'jobs', 'orders', 'work') { $null = [IO.Directory]::CreateDirectory("$folder/$part") }
if ([Environment]::OSVersion.Platform -eq 'Win32NT') {
    $me = [Security.Principal.WindowsIdentity]::GetCurrent().User.Value
    $null = icacls $folder /inheritance:r /grant:r "*${me}:(OI)(CI)F" '*S-1-5-18:(OI)(CI)F' '*S-1-5-32-544:(OI)(CI)F'
}
)ps";
        script += writeFile("agent.ps1", agentScript()) + writeFile("bin/ctx.ps1", builtIn("ctx.ps1"))
                  + writeFile("bin/ctx.cmd", builtIn("ctx.cmd"));
        script +=
            writeFile("settings.ps1", "$Name = " + text(placement.name) + "\n$Service = "
                                          + text(placement.service) + "\n$Address = " + text(dial.address)
                                          + "\n$Pin = " + text(dial.certificatePin) + '\n');
        if (!dial.token.isEmpty())
            script += writeFile("token", dial.token.toLatin1());
        return script + "& \"$folder/agent.ps1\" install\n}\n";
    }

    QByteArray bootReport(const Placement &placement) const override
    {
        return locateOnWindows(placement) + allowScripts + "& \"$folder/agent.ps1\" booted\n";
    }

    QString command(const QString &action, const DialBack &dial) const override
    {
        return transport::powerShellCommand(downloadOnWindows(action, dial));
    }

    QString bootCommand(const QString &action, const DialBack &dial) const override
    {
        return transport::powerShellCommand(persistentDownload(action, dial));
    }

    QByteArray userData(const DialBack &dial) const override
    {
        return "#ps1_sysnative\n" + persistentDownload("install", dial).toUtf8();
    }

    QString relayCommand(const Placement &placement) const override
    {
        return transport::powerShellCommand(
            QString::fromLatin1(locateOnWindows(placement) + allowScripts + R"ps(
function Send-Ready { [Console]::Out.Write("`ncyano ok 0`n"); [Console]::Out.Flush() }
$Questions = New-Object IO.StreamReader ([Console]::OpenStandardInput())
try {
    Send-Ready
    if ([int]$Questions.ReadLine()) {
        & ([scriptblock]::Create([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($Questions.ReadLine()))))
        Send-Ready
    }
    if (-not [IO.File]::Exists("$folder/agent.ps1")) { exit 44 }
    & "$folder/agent.ps1" relay
} catch { [Console]::Error.WriteLine("$_"); exit 1 }
)ps"));
    }

    QByteArray encodeBody(const QByteArray &bytes) const override { return bytes.toBase64() + '\n'; }
    QByteArray decodeBody(const QByteArray &bytes) const override { return QByteArray::fromBase64(bytes); }

    std::pair<QString, QByteArray> script(const QString &name, const QByteArray &content) const override
    {
        const QString suffix = QFileInfo(name).suffix().toLower();
        if (suffix == u"bat" || suffix == u"cmd")
            return {name, QByteArray(content).replace("\r\n", "\n").replace("\n", "\r\n")};
        if (!suffix.isEmpty() && suffix != u"ps1")
            return {name, content};
        const bool hasMark = content.startsWith("\xFF\xFE") || content.startsWith("\xFE\xFF")
                             || content.startsWith(byteOrderMark);
        return {suffix.isEmpty() ? QString(name + ".ps1") : name,
                hasMark ? content : QByteArray(byteOrderMark + content)};
    }

    QByteArray put(const QString &path, const QByteArray &bytes) const override
    {
        return "Write-File " + text(path) + ' ' + base64(bytes) + '\n';
    }

    QByteArray fetch(const QString &path, const QByteArray &key, qint64 pieces, qint64 size) const override
    {
        return "Receive-File " + text(path) + " '" + key + "' " + QByteArray::number(pieces) + ' '
               + QByteArray::number(size) + '\n';
    }

    QByteArray allowRunning(const QString &) const override { return {}; }

    QByteArray makeFolder(const QString &path) const override
    {
        return "$null = [IO.Directory]::CreateDirectory(" + text(path) + ")\n";
    }

    QByteArray setMode(const QString &, int) const override { return {}; }

    QByteArray answer(const QString &call, char status) const override
    {
        return "Send-Answer " + text(call) + ' ' + status + '\n';
    }

    QByteArray attempt(const QByteArrayList &steps, const QByteArray &then,
                       const QByteArray &otherwise) const override
    {
        return "try {\n" + steps.join() + then + "} catch {\n" + otherwise + "}\n";
    }

    QByteArray begin(const ScriptStart &start) const override
    {
        QByteArray run = byteOrderMark;
        run += "[Console]::OutputEncoding = $OutputEncoding = New-Object Text.UTF8Encoding $false\n"
               "$ProgressPreference = 'SilentlyContinue'\n";
        run += "try { Set-Location -LiteralPath " + text(start.workingFolder)
               + " -ErrorAction Stop } catch { throw }\n"
               + "[Environment]::CurrentDirectory = $PWD.ProviderPath\n";
        for (const auto &[name, value] : start.variables)
            run += "[Environment]::SetEnvironmentVariable(" + text(name) + ", " + text(value) + ")\n";
        run += "$env:CYANO_JOB = " + text(start.jobFolder)
               + "\n$env:CTX_SOCKET_URL = $null\n$env:PATH = (Join-Path " + text(start.agentFolder)
               + " bin) + [IO.Path]::PathSeparator + $env:PATH\n";

        // This is PowerShell already.
        static const QRegularExpression powerShell(R"(\A(powershell|pwsh)(\.exe)?(\s|\z))",
                                                   QRegularExpression::CaseInsensitiveOption);
        const QString prefix = powerShell.match(start.prefix).hasMatch() ? QString() : start.prefix;
        if (start.isPython) {
            run += "$env:PYTHONIOENCODING = 'utf-8'\n"
                   "& $(if ($env:CYANO_PYTHON) { $env:CYANO_PYTHON } else { 'python' }) -B -u "
                   + text(start.file) + " run";
        } else {
            run += "& " + prefix.toUtf8() + ' ' + text(start.file) + ' ' + start.arguments.toUtf8();
            for (const auto &[argument, isData] : start.separateArguments)
                run += ' ' + (isData ? text(argument) : argument.toUtf8());
        }
        run += QByteArray(start.keepsOutput ? "" : " >$null 6>$null") + (start.keepsErrors ? "" : " 2>$null");
        run += "\nif (-not $?) { if ($LASTEXITCODE) { exit $LASTEXITCODE } else { exit 1 } }\n";
        return put(start.jobFolder + "/run.ps1", run) + "Start-Script\n";
    }

    QByteArray finish() const override { return "Complete-Job\n"; }
};

} // namespace

const Dialect &windowsDialect()
{
    static const WindowsDialect dialect;
    return dialect;
}

} // namespace cyano::agents
