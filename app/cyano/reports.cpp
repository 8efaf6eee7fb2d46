#include "app/cyano/reports.h"

#include "core/base/tr.h"
#include "core/system/platform/terminal.h"

#include <QDir>
#include <QUrl>

namespace cyano::cli {

namespace {

QString shortPath(const QString &path)
{
    if (path.startsWith(u":/"))
        return "built-in:" + path.section(u'/', 2);
    const QString folder = QDir::currentPath() + u'/';
    return path.startsWith(folder) ? path.mid(folder.size()) : path;
}

/// A file's text must not be able to drive the terminal.
QString printableLine(QString text)
{
    for (QChar &c : text) {
        if (c.category() == QChar::Other_Control && c != u'\n')
            c = u' ';
    }
    return text;
}

class Painter
{
public:
    explicit Painter(bool enabled) : m_enabled(enabled) {}
    QString operator()(const char *code, const QString &text) const
    {
        return m_enabled ? "\x1b[" + QLatin1StringView(code) + u'm' + text + "\x1b[0m" : text;
    }

private:
    bool m_enabled;
};

/// A line may be shown only up to where a secret starts, whichever diagnostic it is for.
QStringView visibleText(const SourceRange &range, const Diagnostics &all)
{
    const int line = range.start().line;
    QStringView text = range.file->lineText(line);
    for (const Diagnostic &other : all) {
        if (other.code == u"plain-text-secret" && other.range.file == range.file
            && other.range.start().line == line)
            text = text.left(
                std::min<qsizetype>(text.size(), other.range.end - range.file->lineStart(line) + 1));
    }
    return text;
}

QString excerpt(const SourceRange &range, QStringView line, const char *colour, const Painter &paint)
{
    constexpr qsizetype width = 140;
    const Position at = range.start();
    const qsizetype skipped = at.column > width ? at.column - width / 2 : 0;
    const QString shown = line.mid(skipped, width + width / 4).toString();
    const qsizetype indent = at.column - 1 - skipped;
    const qsizetype marks =
        std::max<qsizetype>(1, std::min<qsizetype>(range.end - range.begin, shown.size() - indent));
    const QString number = QString::number(at.line).rightJustified(4);
    return paint("2", number + " | ") + printableLine(shown) + u'\n'
           + paint("2", QString(number.size(), u' ') + " | ") + QString(indent, u' ')
           + paint(colour, QString(marks, u'^')) + u'\n';
}

Value describeEdit(const SourceFile &file, const TextEdit &edit)
{
    const Position begin = file.positionAt(edit.begin);
    const Position end = file.positionAt(edit.end);
    return ValueMap{{"line", begin.line},
                    {"column", begin.column},
                    {"end_line", end.line},
                    {"end_column", end.column},
                    {"text", edit.replacement}};
}

Value sarifRegion(const SourceFile &file, int beginOffset, int endOffset)
{
    const Position begin = file.positionAt(beginOffset);
    const Position end = file.positionAt(endOffset);
    return ValueMap{{"startLine", begin.line},
                    {"startColumn", begin.column},
                    {"endLine", end.line},
                    {"endColumn", end.column}};
}

Value sarifArtifact(const QString &path)
{
    const QString shown = shortPath(path);
    const QByteArray uri = QDir::isAbsolutePath(shown) ? QUrl::fromLocalFile(shown).toEncoded()
                                                       : QUrl::toPercentEncoding(shown, "/");
    return ValueMap{{"uri", QString::fromLatin1(uri)}};
}

Value sarifLocation(const SourceRange &range)
{
    return ValueMap{
        {"physicalLocation", ValueMap{{"artifactLocation", sarifArtifact(range.path())},
                                      {"region", sarifRegion(*range.file, range.begin, range.end)}}}};
}

Value sarifText(const QString &text)
{
    return ValueMap{{"text", text}};
}

Value sarifFix(const QuickFix &fix)
{
    ValueList replacements;
    for (const TextEdit &edit : fix.edits) {
        replacements.append(ValueMap{{"deletedRegion", sarifRegion(*fix.file, edit.begin, edit.end)},
                                     {"insertedContent", sarifText(edit.replacement)}});
    }
    const Value change =
        ValueMap{{"artifactLocation", sarifArtifact(fix.file->path())}, {"replacements", replacements}};
    return ValueMap{{"description", sarifText(fix.title)}, {"artifactChanges", ValueList{change}}};
}

} // namespace

bool wantsColour(FILE *stream)
{
    return platform::isTerminal(stream) && qEnvironmentVariableIsEmpty("NO_COLOR")
           && qgetenv("TERM") != "dumb";
}

QString locationOf(const SourceRange &range)
{
    const Position at = range.start();
    return shortPath(range.path()) + u':' + QString::number(at.line) + u':' + QString::number(at.column);
}

QString textReport(const Diagnostics &diagnostics, bool colour)
{
    const Painter paint(colour);
    QStringList blocks;
    for (const Diagnostic &diagnostic : diagnostics) {
        const bool isError = diagnostic.severity == Severity::Error;
        const char *tint = isError ? "1;31" : "1;33";
        QString block = paint("1", printableLine(locationOf(diagnostic.range)) + ": ")
                        + paint(tint, severityName(diagnostic.severity) + ": ")
                        + paint("1", printableLine(diagnostic.summary))
                        + paint("2", " [" + diagnostic.code + u']') + u'\n';
        // The text of an inputs file is blank, since it may hold passwords.
        if (diagnostic.range.isValid() && !QStringView(diagnostic.range.file->text()).trimmed().isEmpty())
            block += excerpt(diagnostic.range, visibleText(diagnostic.range, diagnostics), tint, paint);
        if (!diagnostic.detail.isEmpty())
            block += "  " + printableLine(diagnostic.detail) + u'\n';
        for (const QuickFix &fix : diagnostic.fixes)
            block += "  " + paint("32", fix.safe ? Tr::tr("fix (--fix applies it):") : Tr::tr("fix:")) + u' '
                     + printableLine(fix.title) + u'\n';
        blocks.append(block);
    }
    return blocks.join(u'\n');
}

Value jsonReport(const Diagnostics &diagnostics)
{
    ValueList items;
    for (const Diagnostic &diagnostic : diagnostics) {
        ValueList fixes;
        for (const QuickFix &fix : diagnostic.fixes) {
            ValueList edits;
            for (const TextEdit &edit : fix.edits)
                edits.append(describeEdit(*fix.file, edit));
            fixes.append(ValueMap{
                {"title", fix.title}, {"safe", fix.safe}, {"file", fix.file->path()}, {"edits", edits}});
        }
        const SourceRange &range = diagnostic.range;
        const Position end = SourceRange{range.file, range.end, range.end}.start();
        items.append(ValueMap{{"severity", severityName(diagnostic.severity)},
                              {"code", diagnostic.code},
                              {"message", diagnostic.message()},
                              {"file", range.path()},
                              {"line", range.start().line},
                              {"column", range.start().column},
                              {"end_line", end.line},
                              {"end_column", end.column},
                              {"fixes", fixes}});
    }
    return ValueMap{{"valid", !hasErrors(diagnostics)}, {"diagnostics", items}};
}

Value sarifReport(const Diagnostics &diagnostics)
{
    ValueList results;
    ValueList rules;
    for (const Diagnostic &diagnostic : diagnostics) {
        if (const Value rule = ValueMap{{"id", diagnostic.code}}; !rules.contains(rule))
            rules.append(rule);
        ValueList fixes;
        for (const QuickFix &fix : diagnostic.fixes)
            fixes.append(sarifFix(fix));
        results.append(
            ValueMap{{"ruleId", diagnostic.code},
                     {"level", diagnostic.severity == Severity::Info ? QString("note")
                                                                     : severityName(diagnostic.severity)},
                     {"message", sarifText(diagnostic.message())},
                     {"locations", ValueList{sarifLocation(diagnostic.range)}},
                     {"fixes", fixes}});
    }
    const Value driver =
        ValueMap{{"name", "cyano"}, {"version", QCoreApplication::applicationVersion()}, {"rules", rules}};
    const Value run = ValueMap{
        {"tool", ValueMap{{"driver", driver}}}, {"columnKind", "utf16CodeUnits"}, {"results", results}};
    return ValueMap{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                    {"version", "2.1.0"},
                    {"runs", ValueList{run}}};
}

} // namespace cyano::cli
