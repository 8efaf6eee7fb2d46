#include "core/blueprint/dsl/input_sources.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/transform.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::dsl {

namespace {

GivenValues refusal(const QString &place, const char *code, const QString &summary,
                    const QString &detail = {})
{
    return {{},
            {{Severity::Error,
              QLatin1StringView(code),
              {SourceFile::fromText(place, {}), 0, 0},
              summary,
              detail}}};
}

void add(GivenValues &all, const GivenValues &more)
{
    all.diagnostics += more.diagnostics;
    for (const Entry &entry : more.values)
        all.values.insert(entry);
}

bool isDeeperThan(const Value &value, int depth)
{
    const auto isDeeper = [&](const Value &child) { return isDeeperThan(child, depth - 1); };
    return !value.isScalar()
           && (depth == 0 || std::ranges::any_of(value.list(), isDeeper)
               || std::ranges::any_of(value.map(), isDeeper, &Entry::value));
}

/// `places` has the shape of `value`, with `[begin, end]` wherever that has a number or a constant.
Value withPlaces(const Value &value, const Value &places, const SourceFilePtr &file)
{
    if (value.isString())
        return value;
    if (value.isScalar()) {
        const SourceRange range{file, int(places.list().value(0).toInteger()),
                                int(places.list().value(1).toInteger())};
        if (!value.isNull() || range.text() == u"null")
            return value.withRange(range);
        return {range.text() == u"NaN" ? qQNaN() : range.text().startsWith(u'-') ? -qInf() : qInf(), range};
    }
    qsizetype index = 0;
    return transformChildren(value.withRange({file, 0, 0}), [&](const Value &child) {
        const Value &place = value.isList() ? places.list().at(index) : places.map().at(index).value;
        ++index;
        return withPlaces(child, place, file);
    });
}

/// As Python reads it, with NaN and the infinities. Numbers get ranges, by which their spelling is found.
std::optional<Value> parseJson(const SourceFilePtr &file)
{
    static const QRegularExpression token(R"("(?:[^"\\]++|\\.)*+"|([-+.\w]+))");
    const QString &text = file->text();
    if (!QStringView(text).trimmed().startsWith(u'{'))
        return {};
    QString strict;
    QString places;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        const QStringView word = match.capturedView(1);
        if (word.isEmpty())
            continue;
        const QStringView between = QStringView(text).mid(done, match.capturedStart() - done);
        const bool isConstant = word == u"NaN" || word == u"Infinity" || word == u"-Infinity";
        done = match.capturedEnd();
        strict.append(between).append(isConstant ? QStringView(u"null") : word);
        places.append(between).append(QString("[%1,%2]").arg(match.capturedStart()).arg(done));
    }
    const Result<Value> value = fromJson(strict.append(text.mid(done)).toUtf8());
    if (!value)
        return {};
    const Result<Value> spans = fromJson(places.append(text.mid(done)).toUtf8());
    return spans ? withPlaces(*value, *spans, file) : *value;
}

/// The parser's own messages name what it has met, such as the alias in `password: *x9`.
Diagnostics withoutQuotations(Diagnostics diagnostics, const SourceFile &file)
{
    const SourceFilePtr blank = diagnostics.isEmpty() ? nullptr : withoutText(file);
    for (Diagnostic &diagnostic : diagnostics) {
        diagnostic.range.file = blank;
        diagnostic.related.clear();
        diagnostic.fixes.clear();
        diagnostic.subject.clear();
        if (diagnostic.severity != Severity::Error || diagnostic.code == u"yaml-tab"
            || diagnostic.code == u"limit-exceeded")
            continue;
        diagnostic.summary =
            Tr::tr("This is not valid YAML. The text is not shown, since it may hold a password.");
        diagnostic.detail =
            Tr::tr("Check the indentation, the brackets and the space after each colon. Put quotes "
                   "around a value that holds ': ' or starts with a sign such as * or !.");
    }
    return diagnostics;
}

GivenValues parse(const SourceFilePtr &file)
{
    GivenValues given;
    // JSON is nearly YAML, but for tabs, surrogate pairs and numbers such as 1e3.
    std::optional<Value> values = parseJson(file);
    if (!values) {
        const yaml::DocumentPtr document = yaml::Document::parse(file);
        given.diagnostics = withoutQuotations(document->diagnostics(), *file);
        values = document->value();
    }
    if (!values->isMap() && values->isTruthy()) {
        return refusal(file->path(), "wrong-kind",
                       Tr::tr("This must be a mapping, with one 'name: value' on each line."));
    }
    if (isDeeperThan(*values, maxInputDepth + 1)) {
        return refusal(file->path(), "limit-exceeded",
                       Tr::tr("Values are nested more deeply than the limit of %1.").arg(maxInputDepth));
    }
    given.values = values->map();
    return given;
}

bool hasUsualSuffix(const QString &path)
{
    return QStringList{"yaml", "yml", "json"}.contains(QFileInfo(path).suffix().toLower());
}

GivenValues readFolder(const QString &folder)
{
    if (!QDir(folder).isReadable())
        return refusal(folder, "unreadable-file", Tr::tr("The folder cannot be read."));
    QFileInfoList files = QDir(folder).entryInfoList(QDir::Files | QDir::Hidden, QDir::Name);
    // So that `inputs.yaml` beats `inputs.yaml.bak`.
    std::ranges::stable_partition(
        files, [](const QFileInfo &file) { return !hasUsualSuffix(file.filePath()) || file.isHidden(); });
    GivenValues all;
    for (const QFileInfo &file : std::as_const(files)) {
        GivenValues more = readValuesFile(file.filePath());
        if (hasErrors(more.diagnostics) && (!hasUsualSuffix(file.filePath()) || file.isHidden())) {
            more = refusal(file.absoluteFilePath(), "unreadable-file",
                           Tr::tr("This file is left out, since it is not a YAML or JSON mapping."));
            more.diagnostics.first().severity = Severity::Warning;
        }
        add(all, more);
    }
    return all;
}

GivenValues readPath(const QString &path)
{
    return QFileInfo(path).isDir() ? readFolder(path) : readValuesFile(path);
}

/// As a shell does: any part of the path may have wildcards, and a hidden file needs its dot spelt out.
QStringList pathsMatching(const QString &wildcard)
{
    static const QRegularExpression special(R"([*?[])");
    // Each ends with a slash, but for the empty one that stands for the current folder.
    QStringList paths{QString()};
    for (const QString &part : wildcard.split(u'/')) {
        const QRegularExpression pattern = QRegularExpression::fromWildcard(part, Qt::CaseSensitive);
        const bool isPlain = !part.contains(special) || !pattern.isValid();
        const QDir::Filters kinds = QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot
                                    | (part.startsWith(u'.') ? QDir::Hidden : QDir::Filters());
        for (const QString &folder : std::exchange(paths, {})) {
            for (const QString &name :
                 isPlain ? QStringList(part) : QDir(folder).entryList(kinds).filter(pattern))
                paths.append(folder + name + u'/');
        }
    }
    for (QString &path : paths)
        path.chop(1);
    paths.removeIf(
        [](const QString &path) { return !QFileInfo::exists(path) && !QFileInfo(path).isSymLink(); });
    paths.sort();
    return paths;
}

/// Where `cfy` would refuse a part with no '=', or cut a value at a second '=', the value is kept whole.
GivenValues readPairs(const QString &argument, const QString &place)
{
    static const QRegularExpression separator(R"((?:;\s*)++(?=[^;=]+=|\z))");
    GivenValues given;
    for (const QString &pair : argument.trimmed().split(separator, Qt::SkipEmptyParts)) {
        const Result<Value> value = readTypedText(pair.section(u'=', 1).trimmed());
        if (!value)
            return refusal(place, "invalid-function", value.error());
        if (!pair.contains(u'='))
            return refusal(place, "wrong-kind", Tr::tr("Write each value as name=value."));
        given.values.insert({pair.section(u'=', 0, 0).trimmed(), *value});
    }
    return given;
}

GivenValues readArgument(const QString &argument, const QString &place)
{
    static const QRegularExpression mapping(R"(\A\s*(?:\{|[^=]*:(?:\s|\z)))");
    if (argument.trimmed().isEmpty())
        return {};
    if (QFileInfo::exists(argument))
        return readPath(argument);
    const bool isMapping = argument.contains(mapping);
    if (!isMapping && argument.contains(u'='))
        return readPairs(argument, place);
    if (const QStringList paths = pathsMatching(argument); !paths.isEmpty()) {
        GivenValues all;
        for (const QString &path : paths)
            add(all, readPath(path));
        return all;
    }
    if (isMapping)
        return parse(SourceFile::fromText(place, argument));
    // Anything else may be a password that has lost its name.
    if (hasUsualSuffix(argument))
        return readValuesFile(argument);
    return refusal(place, "unreadable-file", Tr::tr("There is no such file or folder."),
                   Tr::tr("Give a file, a folder, a wildcard, a YAML or JSON mapping, or name=value."));
}

} // namespace

GivenValues readValuesFile(const QString &path)
{
    const Result<SourceFilePtr> file = SourceFile::read(path);
    return file ? parse(*file) : refusal(QFileInfo(path).absoluteFilePath(), "unreadable-file", file.error());
}

GivenValues readValueArguments(const QStringList &arguments)
{
    GivenValues all;
    for (qsizetype index = 0; index < arguments.size(); ++index)
        add(all, readArgument(arguments[index], Tr::tr("(command line, value %1)").arg(index + 1)));
    return all;
}

Result<Value> readTypedText(const QString &text)
{
    static const QRegularExpression secret(R"(\{\s*["']?get_secret\b)");
    static const QRegularExpression start(R"(\A\s*\{\s*["']?(\w+))");
    if (!functionNames().contains(start.match(text).captured(1)) || !text.contains(secret))
        return Value(text);
    const Value value = yaml::Document::parse(SourceFile::fromText(Tr::tr("(typed value)"), text))->value();
    if (!asFunctionCall(value))
        return fail(Tr::tr("To read a secret, write { get_secret: NAME }."));
    return value;
}

} // namespace cyano::dsl
