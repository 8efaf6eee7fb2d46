#include "core/blueprint/edit/script_place.h"

#include "core/blueprint/edit/place.h"
#include "core/blueprint/edit/tokens.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cyano::edit {

namespace {

using Root = ScriptPlace::Root;

/// A name with its attributes and keys: `ctx.node.properties['a'].get('b', {})`.
const QString pythonChain =
    R"re([A-Za-z_]\w*+(?:\.get\(\s*['"][^'"]*+['"][^()]*+\)|\.\w++|\[\s*(?:['"][^'"]*+['"]|\w++)\s*\])*)re";
const QString pythonPackage = "(?:cloudify|dell|nativeedge)";

bool isPythonScript(const SourceFile &script, int offset)
{
    static const QRegularExpression sign(R"(^\s*(?:#!.*python|import \w|from [\w.]+ import ))",
                                         QRegularExpression::MultilineOption);
    if (const std::optional<InlineScript> written = inlineScriptAt(script, offset))
        return script.text().mid(written->begin, offset - written->begin).contains(sign);
    const QStringView first = script.lineText(1);
    return script.path().endsWith(u".py", Qt::CaseInsensitive)
           || (first.startsWith(u"#!") && first.contains(u"python"));
}

bool endsInComment(const QString &line)
{
    QChar quote;
    for (qsizetype i = 0; i < line.size(); ++i) {
        if (line[i] == u'\\')
            ++i;
        else if (!quote.isNull())
            quote = line[i] == quote ? QChar() : quote;
        else if (line[i] == u'"' || line[i] == u'\'')
            quote = line[i];
        else if (line[i] == u'#' && (i == 0 || line[i - 1].isSpace()))
            return true;
    }
    return false;
}

QStringList stepsOfChain(const QString &chain)
{
    static const QRegularExpression step(
        R"re((?|\.get\(\s*['"]([^'"]*)['"][^()]*\)|\[\s*['"]([^'"]*)['"]\s*\]|\.?(\w+))|\[[^\]]*\])re");
    QStringList steps;
    for (const QRegularExpressionMatch &match : step.globalMatch(chain))
        steps.append(match.hasCaptured(1) ? match.captured(1) : QString("*"));
    return steps;
}

QRegularExpressionMatch lastMatch(const QString &pattern, const QString &text)
{
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch &match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        last = match;
    return last;
}

/// Replaces the first step with what the text above has made it stand for, until it is a root.
Root resolveChain(QStringList &steps, QString above)
{
    static const QRegularExpression package(QRegularExpression::anchoredPattern(pythonPackage));
    constexpr int mostAssignments = 8;
    for (int i = 0; i < mostAssignments && !steps.isEmpty(); ++i) {
        QString name = steps.takeFirst();
        if (package.match(name).hasMatch() || name == u"state")
            continue;
        const auto given = lastMatch(
            QString(R"re(^[ \t]*(?:%1[ \t]*=|(for)[ \t]+%1[ \t]+in)[ \t]*(%2)[ \t:]*(?:#.*)?\r?$)re")
                .arg(name, pythonChain),
            above);
        if (given.hasMatch()) {
            steps = stepsOfChain(given.captured(2)) + QStringList(given.hasCaptured(1) ? 1 : 0, "*") + steps;
            above.truncate(given.capturedStart());
            continue;
        }
        const auto imported = lastMatch(
            QString(R"re(^[ \t]*from\s+%1(?:\.state)?\s+import\s+(?:\([^)]*?|.*?)\b(\w+)\s+as\s+%2\b)re")
                .arg(pythonPackage, name),
            above);
        if (imported.hasMatch())
            name = imported.captured(1);
        if (name == u"ctx")
            return Root::Ctx;
        if (name == u"ctx_parameters" || name == u"inputs")
            return Root::Inputs;
        break;
    }
    return Root::Nothing;
}

/// `begin` is left as the length of what has been typed of the word.
ScriptPlace placeInPython(const QString &line, const QString &above)
{
    static const QRegularExpression key(
        QString(R"re((?<![\w.])(%1)(?:\[|\.(?:get|pop|setdefault)\()\s*['"]([^'"]*)$)re").arg(pythonChain));
    static const QRegularExpression attribute(QString(R"re((?<![\w.])(%1)\.(\w*)$)re").arg(pythonChain));
    ScriptPlace place{.isPython = true};
    QRegularExpressionMatch match = key.match(line);
    place.isKey = match.hasMatch();
    if (!place.isKey)
        match = attribute.match(line);
    place.steps = stepsOfChain(match.captured(1));
    place.root = resolveChain(place.steps, above);
    place.begin = int(match.capturedLength(2));
    return place;
}

ScriptPlace placeInShell(const QString &line, bool isPowerShell)
{
    static const QRegularExpression variable(R"re((?<!\\)\$\{?(\w*)$)re");
    static const QRegularExpression windowsVariable(R"re(\$\{?(?i:env):(\w*)$)re");
    static const QRegularExpression call(R"re(.*(?:^|[\s;&|(`])ctx[ \t]([^;&|()`]*)$)re");
    static const QRegularExpression quotes("['\"]");
    if (const auto match = (isPowerShell ? windowsVariable : variable).match(line); match.hasMatch())
        return {.root = Root::Variables, .begin = int(match.capturedLength(1))};
    const QRegularExpressionMatch match = call.match(line);
    if (!match.hasMatch())
        return {};
    QStringList words = match.captured(1).replace(u'\t', u' ').remove(quotes).split(u' ');
    QStringList path = words.takeLast().split(u'.');
    const QString typed = path.takeLast();
    words.removeIf([](const QString &word) { return word.isEmpty() || word.startsWith(u'-'); });
    words.replaceInStrings("-", "_");
    const bool namesProperty = words.value(words.size() - 2).endsWith(u"properties");
    if (namesProperty && (words.last() == u"get" || words.last() == u"pop"))
        words.removeLast();
    // What follows a property's path is its value.
    else if (words.mid(0, std::max<qsizetype>(0, words.size() - 1)).join(u' ').contains(u"properties"))
        return {};
    return {.root = Root::Ctx, .steps = words + path, .begin = int(typed.size())};
}

} // namespace

ScriptPlace scriptPlaceAt(const SourceFile &script, int offset)
{
    constexpr int longestLine = 400;
    const QString &text = script.text();
    offset = std::clamp(offset, 0, int(text.size()));
    const bool isPython = isPythonScript(script, offset);
    int number = script.positionAt(offset).line;
    while (!isPython && number > 1 && script.lineText(number - 1).endsWith(u'\\'))
        --number;
    const int start = std::max(script.lineStart(number), offset - longestLine);
    const QString line = text.mid(start, offset - start).remove(u'\r').replace("\\\n", " ");

    ScriptPlace place;
    if (!endsInComment(line)) {
        place = isPython ? placeInPython(line, text.left(start))
                         : placeInShell(line, script.path().endsWith(u".ps1", Qt::CaseInsensitive));
    }
    const bool takesDashes = place.isKey || (!isPython && place.root == Root::Ctx);
    place.begin = offset - place.begin;
    place.end = offset;
    while (place.end < text.size()
           && (text[place.end].isLetterOrNumber() || text[place.end] == u'_'
               || (takesDashes && text[place.end] == u'-')))
        ++place.end;
    return place;
}

std::optional<InlineScript> inlineScriptAt(const SourceFile &file, int offset)
{
    static const QRegularExpression header(R"(^ *([\w-]+): +\|[-+\d]* *(?:#.*)?$)");
    if (!file.path().endsWith(u".yaml") && !file.path().endsWith(u".yml"))
        return {};
    const Position at = file.positionAt(offset);
    int indentation = indentationOf(file.lineText(at.line));
    for (int line = at.line - 1; line > 0 && indentation > 0; --line) {
        const QStringView text = file.lineText(line);
        if (indentationOf(text) >= indentation || text.trimmed().isEmpty())
            continue;
        indentation = indentationOf(text);
        const QString key = header.match(text.toString()).captured(1);
        if (key.isEmpty())
            continue;
        QStringList keys;
        for (const Level &level : placeAt(file, file.lineStart(line) + indentation).levels)
            keys.append(level.key);
        if (key != u"implementation")
            keys.append(key);
        if (!keys.value(keys.size() - 3).endsWith(u"interfaces"))
            return {};
        return InlineScript{keys.value(1), keys.last(), file.lineStart(line + 1)};
    }
    return {};
}

bool isScriptName(const QString &path)
{
    return QStringList{"sh", "bash", "ksh", "zsh", "py", "ps1"}.contains(QFileInfo(path).suffix().toLower());
}

} // namespace cyano::edit
