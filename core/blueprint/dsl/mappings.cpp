#include "core/blueprint/dsl/mappings.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/partial_utilities.h"
#include "core/blueprint/dsl/unknown_names.h"

#include <algorithm>

namespace cyano::dsl {

namespace {

const QString scriptPath = QStringLiteral("script_path");
const QString scriptSource = QStringLiteral("script_source");

QStringList pluginsThatPrefix(const Context &context, const QString &mapping)
{
    QStringList names;
    for (const Plugin &plugin : context.blueprint.plugins) {
        if (mapping.size() > plugin.name.size() && mapping.at(plugin.name.size()) == u'.'
            && mapping.startsWith(plugin.name))
            names.append(plugin.name);
    }
    return names;
}

bool hasUrlScheme(const QString &text)
{
    const auto isSchemeCharacter = [](QChar c) {
        return c.isLetterOrNumber() || c == u'+' || c == u'-' || c == u'.';
    };
    const qsizetype colon = text.indexOf(u':');
    return colon > 0 && text.front().isLetter()
           && std::ranges::all_of(QStringView(text).left(colon), isSchemeCharacter);
}

bool isInImportedBlueprint(const Context &context, const QString &mapping)
{
    return std::ranges::any_of(context.blueprint.files, [&](const BlueprintFile &file) {
        return file.address.startsWith(u"blueprint:") && mapping.startsWith(file.prefix);
    });
}

/// The input that the mapping becomes, if it is a script.
QString scriptInputFor(Context &context, const Value &mapping, bool namesPlugin)
{
    const QString &text = mapping.string();
    if (QStringView(text).trimmed().contains(u'\n'))
        return scriptSource;
    if (hasUrlScheme(text))
        return scriptPath;
    if (namesPlugin && !context.isOwn(mapping.range()))
        return {};
    if (context.resolver.fileExists(context.blueprint.resourcePath(text)))
        return scriptPath;
    // Cloudify checked an imported blueprint's scripts when that was uploaded.
    return !namesPlugin && isInImportedBlueprint(context, text) ? scriptPath : QString();
}

QString scriptPluginName(const Context &context)
{
    if (context.blueprint.plugins.contains(names::scriptPlugin))
        return names::scriptPlugin;
    for (const Plugin &plugin : context.blueprint.plugins) {
        if (plugin.name.endsWith(names::scriptPlugin))
            return plugin.name;
    }
    return {};
}

bool looksLikePath(const QString &text)
{
    static const QStringList suffixes = {"sh", "py", "ps1", "bat", "cmd", "rb", "pl", "bash"};
    return text.contains(u'/') || !text.contains(u'.') || suffixes.contains(text.section(u'.', -1));
}

} // namespace

std::optional<Mapping> resolveMapping(Context &context, const Value &mapping)
{
    if (mapping.string().isEmpty()
        || !context.reporter.spend(cost::visit * context.blueprint.plugins.size(), mapping.range()))
        return {};
    const QStringList plugins = pluginsThatPrefix(context, mapping.string());
    if (const QString input = scriptInputFor(context, mapping, !plugins.isEmpty()); !input.isEmpty()) {
        const QString plugin = scriptPluginName(context);
        return plugin.isEmpty() ? std::nullopt : std::optional(Mapping{plugin, {}, input});
    }
    if (plugins.size() != 1)
        return {};
    const QString task = mapping.string().mid(plugins.first().size() + 1);
    const bool mayBeRenamed =
        context.blueprint.dialect != Dialect::Cloudify
        && context.blueprint.plugins.find(plugins.first())->packageName == utilitiesPackage;
    return Mapping{plugins.first(), mayBeRenamed ? cloudifyImplementation(task) : task, {}};
}

void reportUnresolvedMapping(Context &context, const Value &mapping, const QString &name,
                             const SourceRange &blamed)
{
    const QString &text = mapping.string();
    const SourceRange &written = mapping.range();
    if (!context.isFirst("mapping " + written.path() + QString::number(written.begin)))
        return;
    Reporter &reporter = context.reporter;
    const QStringList plugins = pluginsThatPrefix(context, text);
    const QString plugin = text.section(u'.', 0, 0);
    const bool isScript = !scriptInputFor(context, mapping, !plugins.isEmpty()).isEmpty();
    const QString &baseTypes = dialectInfo(context.blueprint.dialect).baseTypes;
    const bool needsBaseTypes =
        !hasBaseTypes(context)
        && (isScript || QStringList{"agent", "script", "default_workflows"}.contains(plugin));

    Diagnostic *error = nullptr;
    if (plugins.size() > 1 && !isScript) {
        error =
            &reporter.error("ambiguous-plugin", blamed,
                            Tr::tr("'%1' could be in any of the plugins %2.").arg(text, quotedList(plugins)));
    } else if (!isScript && looksLikePath(text)) {
        error = &reporter.error(
            "script-not-found", blamed, Tr::tr("The script '%1' for '%2' does not exist.").arg(text, name),
            Tr::tr("Its path starts at the main file's folder, whichever file names it."));
        error->subject = text;
    } else if (context.typesMayBeMissing || (needsBaseTypes && !context.isFirst("import " + baseTypes))) {
        return;
    } else {
        const QString missing = isScript ? names::scriptPlugin : plugin;
        error =
            &reporter.error("unknown-plugin", blamed,
                            Tr::tr("'%1' needs a plugin '%2', which no import declares.").arg(name, missing),
                            needsBaseTypes ? Tr::tr("The base types declare it.")
                                           : Tr::tr("No script has the path '%1' either.").arg(text));
        if (needsBaseTypes)
            offerImport(context, *error, baseTypes);
        else if (const QString meant =
                     reporter.nearest(missing, [&] { return context.blueprint.plugins.names(); });
                 !meant.isEmpty())
            offerName(*error, text, meant + text.mid(plugin.size()));
    }
    if (blamed != written) {
        error->detail =
            (error->detail + u' ' + Tr::tr("The mapping is inherited from %1.").arg(placeOf(written)))
                .trimmed();
        error->related = {written};
    }
}

void checkScriptInputs(Context &context, const Value &mapping,
                       const std::function<SourceRange(const QString &)> &rangeOfInput)
{
    for (const QString &input : {scriptPath, scriptSource}) {
        if (const SourceRange range = rangeOfInput(input); range.isValid()) {
            context.reporter
                .error(
                    "invalid-operation", range,
                    Tr::tr("'%1' cannot be given, since the implementation is itself a script.").arg(input))
                .related = {mapping.range()};
        }
    }
}

} // namespace cyano::dsl
