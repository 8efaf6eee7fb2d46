#include "core/blueprint/dsl/versions.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/passes.h"

namespace cyano::dsl {

namespace {

constexpr DslVersion newest = DslVersion::V1_5;
const QString versionKey = QStringLiteral("tosca_definitions_version");

std::optional<DslVersion> parseVersion(Context &context, const Entry &entry)
{
    QStringList known;
    for (int minor = 0; minor <= int(newest); ++minor)
        known.append(versionName(DslVersion(minor)));
    const Value written = expect(context, entry, Value::Kind::String);
    if (const qsizetype index = known.indexOf(written.string()); index >= 0)
        return DslVersion(index);
    if (written.isString()) {
        Diagnostic &error =
            context.reporter.error("unknown-dsl-version", written.range(),
                                   Tr::tr("'%1' is not a version of the language.").arg(written.string()),
                                   Tr::tr("The versions are %1 to %2.").arg(known.first(), known.last()));
        const QString meant = QString(written.string()).replace(u'.', u'_').toLower();
        offerName(error, written.string(), known.contains(meant) ? meant : QString(), true);
    }
    return {};
}

} // namespace

void readVersion(Context &context)
{
    // Without a version, assuming the newest keeps every gate quiet.
    context.blueprint.version = newest;
    const Value root = context.blueprint.document().value();
    if (!root[versionKey].isNull()) {
        context.blueprint.version = parseVersion(context, *root.map().find(versionKey)).value_or(newest);
    } else if (context.reporter.nearest(versionKey, [&] { return root.map().names(); }).isEmpty()) {
        const SourceFilePtr &file = context.blueprint.document().file();
        const int top = root.isMap() ? root.range().begin : 0;
        Diagnostic &error = context.reporter.error(
            "missing-key", {file, top, top}, Tr::tr("The blueprint is missing its '%1'.").arg(versionKey));
        const QString line = versionKey + ": " + versionName(newest);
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
    const auto version = entry && !file.builtIn ? parseVersion(context, *entry) : std::nullopt;
    if (!version || *version <= context.blueprint.version)
        return;
    Diagnostic &error = context.reporter.error(
        "needs-newer-dsl", file.importRange,
        Tr::tr("'%1' is written in %2, which is newer than the blueprint's %3.")
            .arg(file.address, versionName(*version), versionName(context.blueprint.version)));
    offerText(error, Tr::tr("Change the version to %1").arg(versionName(*version)),
              context.blueprint.document().value()[versionKey].range(), versionName(*version));
    context.isFirst("version " + file.document->file()->path());
}

} // namespace cyano::dsl
