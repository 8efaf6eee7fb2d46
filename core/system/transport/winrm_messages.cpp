#include "core/system/transport/winrm_messages.h"

#include <QUuid>
#include <QXmlStreamReader>

namespace cyano::transport {
namespace {

constexpr char shellUri[] = "http://schemas.microsoft.com/wbem/wsman/1/windows/shell";
constexpr char transferUri[] = "http://schemas.xmlsoap.org/ws/2004/09/transfer";

constexpr char envelopeText[] =
    R"(<s:Envelope xmlns:s="http://www.w3.org/2003/05/soap-envelope")"
    R"( xmlns:a="http://schemas.xmlsoap.org/ws/2004/08/addressing")"
    R"( xmlns:w="http://schemas.dmtf.org/wbem/wsman/1/wsman.xsd" xmlns:rsp="%1"><s:Header>)"
    R"(<a:To>%2</a:To><w:ResourceURI s:mustUnderstand="true">%1/cmd</w:ResourceURI>)"
    R"(<a:ReplyTo><a:Address s:mustUnderstand="true">)"
    R"(http://schemas.xmlsoap.org/ws/2004/08/addressing/role/anonymous</a:Address></a:ReplyTo>)"
    R"(<a:Action s:mustUnderstand="true">%3</a:Action>)"
    R"(<w:MaxEnvelopeSize s:mustUnderstand="true">153600</w:MaxEnvelopeSize>)"
    R"(<a:MessageID>uuid:%4</a:MessageID><w:Locale xml:lang="en-US" s:mustUnderstand="false"/>)"
    R"(<w:OperationTimeout>PT%5S</w:OperationTimeout>%6</s:Header><s:Body>%7</s:Body></s:Envelope>)";

QString actionOf(const char *uri, const char *name)
{
    return QString::fromLatin1(QByteArray(uri) + '/' + name);
}

} // namespace

WinRmRequest WinRmRequest::createShell()
{
    // The time-out frees the shells of a runner that died, since a user may have only a few.
    return {actionOf(transferUri, "Create"),
            "<rsp:Shell><rsp:IdleTimeOut>PT600S</rsp:IdleTimeOut><rsp:InputStreams>stdin</rsp:InputStreams>"
            "<rsp:OutputStreams>stdout stderr</rsp:OutputStreams></rsp:Shell>",
            {{"WINRS_NOPROFILE", "FALSE"}, {"WINRS_CODEPAGE", "65001"}}};
}

WinRmRequest WinRmRequest::deleteShell()
{
    return {actionOf(transferUri, "Delete")};
}

WinRmRequest WinRmRequest::command(const QString &line)
{
    return {actionOf(shellUri, "Command"),
            "<rsp:CommandLine><rsp:Command>" + line.toHtmlEscaped() + "</rsp:Command></rsp:CommandLine>",
            {{"WINRS_CONSOLEMODE_STDIN", "FALSE"}, {"WINRS_SKIP_CMD_SHELL", "FALSE"}}};
}

WinRmRequest WinRmRequest::send(const QString &commandId, const QByteArray &bytes, bool isLast)
{
    return {actionOf(shellUri, "Send"),
            QString(R"(<rsp:Send><rsp:Stream Name="stdin" CommandId="%1"%2>%3</rsp:Stream></rsp:Send>)")
                .arg(commandId.toHtmlEscaped(), isLast ? QString(R"( End="true")") : QString(),
                     QLatin1String(bytes.toBase64()))};
}

WinRmRequest WinRmRequest::receive(const QString &commandId)
{
    // Brief, because the answers are also how we know that the host is alive.
    return {
        actionOf(shellUri, "Receive"),
        QString(
            R"(<rsp:Receive><rsp:DesiredStream CommandId="%1">stdout stderr</rsp:DesiredStream></rsp:Receive>)")
            .arg(commandId.toHtmlEscaped()),
        {{"WSMAN_CMDSHELL_OPTION_KEEPALIVE", "TRUE"}},
        std::chrono::seconds(4)};
}

WinRmRequest WinRmRequest::terminate(const QString &commandId)
{
    return {actionOf(shellUri, "Signal"),
            QString(R"(<rsp:Signal CommandId="%1"><rsp:Code>%2/signal/terminate</rsp:Code></rsp:Signal>)")
                .arg(commandId.toHtmlEscaped(), QLatin1String(shellUri))};
}

QByteArray WinRmRequest::envelope(const WinRmLogin &login, const QString &shellId) const
{
    QString sets;
    if (!shellId.isEmpty())
        sets += R"(<w:SelectorSet><w:Selector Name="ShellId">)" + shellId.toHtmlEscaped()
                + "</w:Selector></w:SelectorSet>";
    if (!options.isEmpty()) {
        sets += "<w:OptionSet>";
        for (const auto &[name, value] : options.asKeyValueRange())
            sets += QString(R"(<w:Option Name="%1">%2</w:Option>)").arg(name, value);
        sets += "</w:OptionSet>";
    }
    const QString url = QLatin1String(login.https ? "https://" : "http://") + login.endpoint() + login.path;
    return QString(envelopeText)
        .arg(QLatin1String(shellUri), url.toHtmlEscaped(), action,
             QUuid::createUuid().toString(QUuid::WithoutBraces), QString::number(patience.count()), sets,
             body)
        .toUtf8();
}

std::optional<WinRmAnswer> WinRmAnswer::read(const QByteArray &envelope)
{
    QXmlStreamReader xml(envelope);
    if (!xml.readNextStartElement() || xml.name() != u"Envelope")
        return {};
    WinRmAnswer answer;
    std::optional<int> exitCode;
    bool isDone = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString name = xml.name().toString();
        const QXmlStreamAttributes attributes = xml.attributes();
        if (name == u"ShellId" || (name == u"Selector" && attributes.value("Name") == u"ShellId")) {
            answer.shellId = xml.readElementText();
        } else if (name == u"CommandId") {
            answer.commandId = xml.readElementText();
        } else if (name == u"Stream") {
            QByteArray &stream =
                attributes.value("Name") == u"stderr" ? answer.output.errors : answer.output.output;
            stream += QByteArray::fromBase64(xml.readElementText().toLatin1());
        } else if (name == u"CommandState") {
            isDone = attributes.value("State").endsWith(u"/Done");
        } else if (name == u"ExitCode") {
            // It is unsigned on some hosts.
            exitCode = int(xml.readElementText().toLongLong());
        } else if (name == u"Fault") {
            answer.fault = QString();
        } else if (name == u"WSManFault") {
            answer.faultCode = attributes.value("Code").toString();
        } else if (answer.fault == QString() && (name == u"Text" || name == u"Message")) {
            answer.fault = xml.readElementText(QXmlStreamReader::IncludeChildElements).simplified();
        }
    }
    if (xml.hasError())
        return {};
    if (isDone)
        answer.output.status = exitCode.value_or(-1);
    return answer;
}

} // namespace cyano::transport
