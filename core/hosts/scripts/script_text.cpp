#include "core/hosts/scripts/script_text.h"

#include "core/base/source_file.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace cyano::scripts {

namespace {

using Pattern = QRegularExpression;

QByteArray startOf(const QString &path, qint64 size)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(size) : QByteArray();
}

/// The word that a shell would find at the start, with its quotes and substitutions.
QString firstWord(QStringView line)
{
    int depth = 0;
    QChar quote;
    qsizetype size = 0;
    for (const QChar c : line) {
        const bool isOutside = depth == 0 && quote.isNull();
        if (isOutside && (c.isSpace() || QStringView(u";&|)").contains(c)))
            break;
        depth += c == u'(' ? 1 : c == u')' && depth > 0 ? -1 : 0;
        if (depth == 0 && (c == quote || (isOutside && QStringView(u"\"'`").contains(c))))
            quote = c == quote ? QChar() : c;
        ++size;
    }
    return line.left(size).toString();
}

/// Both `lib/a.sh` and `a.sh` for `lib/a.sh`, since the first step may be a variable's name.
QSet<QString> pathsIn(const QString &text)
{
    static const Pattern plain(R"([\w./-]+)", Pattern::UseUnicodePropertiesOption);
    static const Pattern quoted(R"(/[\w./ -]{1,255}+(?=["']))", Pattern::UseUnicodePropertiesOption);
    QSet<QString> paths;
    for (const Pattern &pattern : {plain, quoted}) {
        for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
            paths << match.captured() << match.captured().section(u'/', 1);
    }
    paths.removeIf([](const QString &path) { return path.isEmpty() || path.startsWith(u'/'); });
    return paths;
}

} // namespace

QByteArray cleaned(QByteArray script)
{
    if (script.contains('\0'))
        return script;
    if (script.startsWith("\xEF\xBB\xBF"))
        script.remove(0, 3);
    if (!script.contains('\r'))
        return script;
    if (!script.contains('\n') && script.count('\r') > 1)
        return script.replace('\r', '\n');
    QByteArrayList lines = script.split('\n');
    for (QByteArray &line : lines) {
        while (line.endsWith('\r'))
            line.chop(1);
    }
    return lines.join('\n');
}

bool isWindowsScript(const QString &name)
{
    return QStringList{"ps1", "psm1", "bat", "cmd"}.contains(QFileInfo(name).suffix().toLower());
}

QString encodingProblem(const QString &name, const QByteArray &start)
{
    const bool hasMark = start.startsWith("\xFF\xFE") || start.startsWith("\xFE\xFF");
    if (hasMark && name.endsWith(u".ps1", Qt::CaseInsensitive))
        return {};
    // A compiled program has NULs too, but none among its first four bytes.
    if (!hasMark && !start.left(4).contains('\0'))
        return {};
    const bool isWide = start.left(4).contains(QByteArray(2, '\0'));
    return Tr::tr("%1 is saved as %2, which its interpreter cannot read. Save it again as UTF-8.")
        .arg(QFileInfo(name).fileName(), isWide ? QString("UTF-32") : QString("UTF-16"));
}

QString encodingProblemOfFile(const QString &file)
{
    for (const QString &path : QStringList(file) + neighboursOf(file)) {
        if (QString problem = encodingProblem(path, startOf(path, 4)); !problem.isEmpty())
            return problem;
    }
    return {};
}

QByteArray scriptText(const QString &file)
{
    return QFileInfo(file).size() <= maxFileBytes ? startOf(file, maxFileBytes) : QByteArray();
}

bool looksLikeScript(const QString &file)
{
    if (QStringList{"sh", "bash", "ksh", "zsh"}.contains(QFileInfo(file).suffix().toLower()))
        return true;
    const QByteArray start = startOf(file, 5);
    return !isWindowsScript(file) && (start.startsWith("#!") || start == "\xEF\xBB\xBF#!");
}

QStringList sourcedNames(const QByteArray &script)
{
    static const Pattern command(R"((?:^|[;&|({]|\b(?:if|then|else|do))[ \t]*+(?:\.|source)[ \t]+(?=(.+)))",
                                 Pattern::MultilineOption);
    static const Pattern variable(R"(\A"?\$\{?(\w+)\}?"?\z)");
    static const Pattern lastName(R"(([^/"'`)]+)["'`)]*\z)");
    if (script.contains('\0'))
        return {};
    const QString text = QString::fromUtf8(cleaned(script));
    QStringList names;
    for (const QRegularExpressionMatch &match : command.globalMatch(text)) {
        QString word = firstWord(match.capturedView(1));
        if (const QString holder = variable.match(word).captured(1); !holder.isEmpty())
            word = firstWord(Pattern("\\b" + holder + "=(.+)").match(text).capturedView(1));
        // It may end a command, as in $(ctx download-resource NAME).
        const QString name = lastName.match(word).captured(1);
        names << name << name.section(u' ', -1);
    }
    return names;
}

QStringList neighboursOf(const QString &script, const QString &boundary)
{
    const QString folder = QFileInfo(script).path();
    QStringList found = {QDir::cleanPath(script)};
    for (qsizetype index = 0; index < found.size(); ++index) {
        const QByteArray text = scriptText(found[index]);
        if (text.contains('\0'))
            continue;
        const QStringList sourced = sourcedNames(text);
        // To a sourced file, $0 is still the script.
        const QSet<QString> folders = {folder, QFileInfo(found[index]).path()};
        for (const QString &relative : pathsIn(QString::fromUtf8(text))) {
            for (const QString &from : folders) {
                const QString path = QDir::cleanPath(from + u'/' + relative);
                const QFileInfo file(path);
                if (path.startsWith(boundary) && !found.contains(path) && file.isFile()
                    && file.size() <= maxFileBytes
                    && (sourced.contains(file.fileName()) || looksLikeScript(path)))
                    found.append(path);
            }
        }
    }
    return found.mid(1);
}

} // namespace cyano::scripts
