#include "core/blueprint/yaml/syntax_errors.h"

#include "core/base/tr.h"

#include <algorithm>

namespace cyano::yaml {

namespace {

Diagnostic errorAt(const SourceRange &range, const char *code, const QString &summary,
                   const QString &detail = {})
{
    return {Severity::Error, QLatin1StringView(code), range, summary, detail};
}

SourceRange characterAt(const SourceFilePtr &file, int offset)
{
    return {file, offset, std::min(offset + 1, int(file->text().size()))};
}

int indentOf(QStringView line)
{
    int indent = 0;
    while (indent < line.size() && line[indent] == u' ')
        ++indent;
    return indent;
}

/// The key that a line starts with, or else all of its text.
SourceRange leadingKey(const SourceFilePtr &file, int line)
{
    const QStringView text = file->lineText(line);
    const int indent = indentOf(text);
    const qsizetype colon = text.indexOf(u':', indent);
    return {file, file->lineStart(line) + indent,
            file->lineStart(line) + int(colon < 0 ? text.size() : colon)};
}

QString quotedValue(QStringView text)
{
    return u'\'' + text.toString().replace(u'\'', QStringLiteral("''")) + u'\'';
}

Diagnostic tabError(const SourceFilePtr &file, int offset, bool isInText = false)
{
    Diagnostic error = errorAt(characterAt(file, offset), "yaml-tab", Tr::tr("A tab is not allowed here."),
                               Tr::tr("YAML indents and separates with spaces only."));
    const Position at = file->positionAt(offset);
    const QStringView line = file->lineText(at.line);
    if (!line.left(at.column).trimmed().isEmpty() || line.trimmed().isEmpty()) {
        // After a list's dash, its width decides what the lines below belong to.
        const bool indents = line.left(at.column).trimmed().endsWith(u'-');
        error.fixes = {{Tr::tr("Replace the tab with a space"),
                        file,
                        {{offset, offset + 1, " "}},
                        !isInText && !indents}};
        return error;
    }
    // How many spaces a tab stood for cannot be known, so this one is not safe.
    TextEdits edits;
    for (int number = 1; number <= file->lineCount(); ++number) {
        const QStringView text = file->lineText(number);
        const QStringView indent = text.left(
            std::ranges::find_if(text, [](QChar c) { return c != u' ' && c != u'\t'; }) - text.begin());
        // After spaces, a tab may be part of a script.
        if (indent.startsWith(u'\t') || number == at.line) {
            const int start = file->lineStart(number);
            edits.append(
                {start, start + int(indent.size()), indent.toString().replace(u'\t', QStringLiteral("  "))});
        }
    }
    error.fixes = {{Tr::tr("Indent the file with spaces"), file, edits}};
    return error;
}

/// The nearest line above that is neither blank nor a comment, or 0.
int lineAbove(const SourceFile &file, int line)
{
    while (--line > 0) {
        if (const QStringView text = file.lineText(line).trimmed(); !text.isEmpty() && !text.startsWith(u'#'))
            break;
    }
    return line;
}

/// What copying from a web page or a chat leaves behind. It trips the parser there, or on the next line.
std::optional<Diagnostic> pastingError(const SourceFilePtr &file, int errorLine)
{
    for (const int line : {lineAbove(*file, errorLine), errorLine}) {
        const QStringView text = line > 0 ? file->lineText(line) : QStringView();
        if (text.startsWith(u"```")) {
            const int start = file->lineStart(line);
            Diagnostic error = errorAt({file, start, start + int(text.size())}, "yaml-syntax",
                                       Tr::tr("This line is a Markdown code fence, not YAML."));
            const int end = file->lineStart(line + 1);
            const QStringView all = file->text();
            const bool wrapsFile = all.left(start).trimmed().isEmpty() || all.mid(end).trimmed().isEmpty();
            error.fixes = {{Tr::tr("Remove the line"), file, {{start, end, {}}}, wrapsFile}};
            return error;
        }
        const qsizetype space = text.indexOf(u'\u00A0');
        const QStringView before = text.left(space).trimmed();
        if (space >= 0 && (before.isEmpty() || before.endsWith(u':') || before == u"-")) {
            const int offset = file->lineStart(line) + int(space);
            Diagnostic error =
                errorAt(characterAt(file, offset), "yaml-syntax",
                        Tr::tr("This is a no-break space (U+00A0), which YAML does not take for a space."));
            int end = offset;
            while (end < file->lineStart(line) + text.size() && file->text().at(end).isSpace())
                ++end;
            error.fixes = {
                {Tr::tr("Replace it with a space"), file, {{offset, end, QString(end - offset, u' ')}}}};
            return error;
        }
    }
    return {};
}

Diagnostic missingColonError(const SourceFilePtr &file, int line)
{
    const SourceRange key = leadingKey(file, line);
    return errorAt(key, "yaml-syntax", Tr::tr("'%1' needs a colon and a space after it.").arg(key.text()));
}

/// Moves a line, and those that belong under it, to another column.
TextEdits realign(const SourceFile &file, int firstLine, int column)
{
    const int indent = indentOf(file.lineText(firstLine));
    TextEdits edits;
    for (int line = firstLine; line <= file.lineCount(); ++line) {
        const QStringView text = file.lineText(line);
        if (text.trimmed().isEmpty())
            continue;
        const int own = indentOf(text);
        if (line > firstLine && own <= indent)
            break;
        // Lines that already suit the new column stay as they are.
        if (line > firstLine && column < indent)
            continue;
        edits.append(
            {file.lineStart(line), file.lineStart(line) + own, QString(own + column - indent, u' ')});
    }
    return edits;
}

Diagnostic indentationError(const SyntaxError &error, int line)
{
    const SourceRange key = leadingKey(error.file, line);
    Diagnostic result = errorAt(key, "yaml-indentation",
                                Tr::tr("The indentation of '%1' matches no level above it.").arg(key.text()));
    // libyaml has closed every level that is indented further, so the innermost open one is the nearest.
    if (error.openNodes.isEmpty() || error.openNodes.last()->children.empty())
        return result;
    const auto startOf = [&](const Node &level) {
        return error.file->positionAt(level.isMapping() && !level.children.empty()
                                          ? level.children.front()->begin
                                          : level.contentBegin);
    };
    const Node &level = *error.openNodes.last();
    const Position outer = startOf(level);
    const Position inner = startOf(*level.children.back());
    const int column = key.start().column;
    // Otherwise it is as likely that the lines above are wrong, and this one would leave its parent.
    const bool slippedFromOuter = column - outer.column == 1 || column - outer.column < inner.column - column;
    if (level.parent && slippedFromOuter) {
        const QString name = leadingKey(error.file, outer.line).text().toString();
        result.detail = Tr::tr("Line it up with '%1' on line %2, or with what is under that.")
                            .arg(name, QString::number(outer.line));
        result.fixes = {
            {Tr::tr("Align with '%1'").arg(name), error.file, realign(*error.file, line, outer.column - 1)}};
    } else if (inner.column > column) {
        result.detail =
            Tr::tr("'%1' on line %2 is indented further. If they belong together, indent them alike.")
                .arg(leadingKey(error.file, inner.line).text(), QString::number(inner.line));
    }
    return result;
}

Diagnostic colonError(const SyntaxError &error)
{
    const SourceFilePtr &file = error.file;
    const int line = file->positionAt(error.offset).line;
    const SourceRange key = leadingKey(file, line);
    if (key.end == error.offset) {
        const int above = lineAbove(*file, line);
        if (above > 0 && !file->lineText(above).contains(u": ")
            && !file->lineText(above).trimmed().startsWith(u'-'))
            return missingColonError(file, above);
        return errorAt(key, "yaml-indentation",
                       Tr::tr("'%1' is indented under a line that already has a value.").arg(key.text()),
                       Tr::tr("Indent it less, or take the value off that line."));
    }
    Diagnostic result =
        errorAt(characterAt(file, error.offset), "yaml-syntax",
                Tr::tr("A colon followed by a space starts a mapping, which cannot begin here."),
                Tr::tr("If the colon is part of the text, put the whole value in quotes."));
    const int lineEnd = file->lineStart(line) + int(file->lineText(line).size());
    const QStringView value = QStringView(file->text()).left(lineEnd).mid(key.end + 1);
    if (!value.contains(u" #"))
        result.fixes = {
            {Tr::tr("Quote the value"), file, {{key.end + 1, lineEnd, u' ' + quotedValue(value.trimmed())}}}};
    return result;
}

} // namespace

Diagnostic explainSyntaxError(const SyntaxError &error)
{
    const SourceFilePtr &file = error.file;
    const SourceRange here = characterAt(file, error.offset);
    const SourceRange start = characterAt(file, std::min(error.contextOffset, error.offset));
    const Position at = here.start();

    if (here.text() == u"\t")
        return tabError(file, error.offset);
    if (auto pasted = pastingError(file, at.line))
        return *pasted;
    if (error.problem.startsWith(u"control characters")) {
        return errorAt(here, "yaml-syntax", Tr::tr("An invisible control character is not allowed here."),
                       Tr::tr("Delete it, or write it as an escape between double quotes."));
    }
    if (error.context.endsWith(u"quoted scalar") && error.problem.startsWith(u"found unexpected"))
        return errorAt(start, "yaml-syntax", Tr::tr("This quote is never closed."));
    if (error.problem.contains(u"escape")) {
        return errorAt(
            here, "yaml-syntax",
            Tr::tr("Between double quotes a backslash starts an escape, and this is not a valid escape."),
            Tr::tr("Double the backslash, or use single quotes."));
    }
    if (error.context.contains(u"flow sequence") || error.context.contains(u"flow mapping")) {
        return errorAt(start, "yaml-syntax",
                       Tr::tr("This bracket is not closed, or a comma is missing inside it."),
                       Tr::tr("Reading stopped at line %1, column %2.").arg(at.line).arg(at.column));
    }
    if (error.problem.startsWith(u"mapping values are not allowed"))
        return colonError(error);
    if (error.problem.startsWith(u"could not find expected ':'"))
        return missingColonError(file, start.start().line);
    if (error.problem.startsWith(u"found character that cannot start")) {
        return errorAt(here, "yaml-syntax", Tr::tr("A value cannot start with '%1'.").arg(here.text()),
                       Tr::tr("Put the value in quotes."));
    }
    if (error.context.startsWith(u"while parsing a block")
        && at.column == indentOf(file->lineText(at.line)) + 1)
        return indentationError(error, at.line);
    return errorAt(here, "yaml-syntax", Tr::tr("This is not valid YAML: %1.").arg(error.problem));
}

std::optional<Diagnostic> findWhatPyYamlRefuses(const SourceFilePtr &file, const std::deque<Node> &nodes)
{
    const QStringView text = file->text();
    const bool hasTabs = text.contains(u'\t');
    int checked = 0;
    const auto findTabBefore = [&](int end) -> std::optional<Diagnostic> {
        for (bool inComment = false; hasTabs && checked < end; ++checked) {
            const QChar c = text[checked];
            const auto holdsIt = [&](const Node &node) {
                return node.kind == Node::Kind::Scalar && node.contentBegin <= checked && checked < node.end;
            };
            if (c == u'\t' && !inComment)
                return tabError(file, checked, std::ranges::any_of(nodes, holdsIt));
            inComment = c != u'\n' && c != u'\r'
                        && (inComment || (c == u'#' && (checked == 0 || text[checked - 1].isSpace())));
        }
        return {};
    };

    for (const Node &node : nodes) {
        if (node.kind != Node::Kind::Scalar)
            continue;
        if (node.style != Node::Style::Plain) {
            if (auto error = findTabBefore(node.contentBegin))
                return error;
            checked = node.end;
        } else if (node.parent && node.parent->style == Node::Style::Flow && node.text.contains(u'?')) {
            Diagnostic error = errorAt({file, node.begin, node.end}, "yaml-syntax",
                                       Tr::tr("Inside brackets, text with a '?' must be in quotes."));
            error.fixes = {{Tr::tr("Quote the value"),
                            file,
                            {{node.contentBegin, node.end, quotedValue(node.text)}},
                            !node.text.contains(u'\n')}};
            return error;
        }
    }
    return findTabBefore(int(text.size()));
}

} // namespace cyano::yaml
