#include "core/blueprint/dsl/versions.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/passes.h"

namespace cyano::dsl {

namespace {

const QString versionKey = QStringLiteral("tosca_definitions_version");

const Language *parseVersion(Context &context, const Entry &entry)
{
    const Value written = expect(context, entry, Value::Kind::String);
    const Language *language = findLanguage(written.string());
    if (!language && written.isString()) {
        QStringList others;
        for (const Language &each : languages()) {
            if (each.dialect != Dialect::Cloudify)
                others.append(each.name);
        }
        Diagnostic &error = context.reporter.error(
            "unknown-dsl-version", written.range(),
            Tr::tr("'%1' is not a version of the language.").arg(written.string()),
            Tr::tr("The versions are %1 to %2, and Dell's %3.")
                .arg(languages().first().name, newestLanguage(Dialect::Cloudify).name, others.join(u", ")));
        const QString meant = QString(written.string()).replace(u'.', u'_').toLower();
        offerName(error, written.string(), findLanguage(meant) ? meant : QString(), true);
    }
    return language;
}

void setLanguage(Blueprint &blueprint, const Language &language)
{
    blueprint.version = language.level;
    blueprint.dialect = language.dialect;
    blueprint.language = language.name;
}

} // namespace

Dialect dialectOfFile(const Value &root)
{
    const QString start = root[versionKey].string().section(u'_', 0, 0).toLower() + u'.';
    for (const DialectInfo &info : dialects()) {
        if (start == info.prefix
            || (!dialectOf(start) && root["imports"].list().contains(Value(info.baseTypes))))
            return info.dialect;
    }
    return Dialect::Cloudify;
}

void readVersion(Context &context)
{
    // Without a version, assuming the newest keeps every gate quiet.
    const Value root = context.blueprint.document().value();
    setLanguage(context.blueprint, newestLanguage(dialectOfFile(root)));
    if (!root[versionKey].isNull()) {
        if (const Language *language = parseVersion(context, *root.map().find(versionKey)))
            setLanguage(context.blueprint, *language);
    } else if (context.reporter.nearest(versionKey, [&] { return root.map().names(); }).isEmpty()) {
        const SourceFilePtr &file = context.blueprint.document().file();
        const int top = root.isMap() ? root.range().begin : 0;
        Diagnostic &error = context.reporter.error(
            "missing-key", {file, top, top}, Tr::tr("The blueprint is missing its '%1'.").arg(versionKey));
        const QString line = versionKey + ": " + context.blueprint.language;
        if (!root.contains(versionKey) && !root.range().text().startsWith(u'{')
            && file->positionAt(top).column == 1)
            offerText(error, Tr::tr("Add '%1'").arg(line), error.range, line + file->lineEnding());
    }

    if (const Entry *definitions = root.map().find("dsl_definitions");
        definitions && !definitions->value.isNull()) {
        context.requireVersion(DslVersion::V1_2, definitions->name, definitions->keyRange);
        if (!definitions->value.isList())
            expect(context, *definitions, Value::Kind::Map);
    }
}

void checkImportedVersion(Context &context, const BlueprintFile &file)
{
    const Value root = file.document->value();
    const Entry *entry = root.map().find(versionKey);
    const Language *language = entry && !file.builtIn ? parseVersion(context, *entry) : nullptr;
    const Blueprint &blueprint = context.blueprint;
    // Dell's dialects have all that Cloudify's has.
    if (!language || (language->dialect == Dialect::Cloudify && language->level <= blueprint.version))
        return;
    if (blueprint.dialect != Dialect::Cloudify && language <= findLanguage(blueprint.language))
        return;
    Diagnostic &error =
        context.reporter.report(context.severityOfUnknown(), "needs-newer-dsl", file.importRange,
                                Tr::tr("'%1' is written in %2, which is newer than the blueprint's %3.")
                                    .arg(file.address, language->name, blueprint.language));
    if (language->dialect == blueprint.dialect) {
        offerText(error, Tr::tr("Change the version to %1").arg(language->name),
                  blueprint.document().value()[versionKey].range(), language->name);
    } else {
        error.detail = Tr::tr("Migrate the blueprint to %1, or the import to %2.")
                           .arg(language->name, blueprint.language);
    }
    context.isFirst("version " + file.document->file()->path());
}

} // namespace cyano::dsl
