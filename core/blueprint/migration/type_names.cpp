#include "core/blueprint/migration/type_names.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/reporter.h"

namespace cyano::migration {

namespace {

/// The definitions in a section whose names have some dialect's prefix.
QList<Entry> prefixedTypesIn(const dsl::BlueprintFile &file, const char *section)
{
    const Value root = file.document->value();
    QList<Entry> types;
    for (const Entry &type : root[QString::fromLatin1(section)].map()) {
        if (dsl::dialectOf(type.name))
            types.append(type);
    }
    return types;
}

} // namespace

Result<TypeNames> TypeNames::decide(Work &work, const dsl::Language &target)
{
    const dsl::Blueprint &blueprint = work.original();
    TypeNames names(target.dialect);
    for (const char *section :
         {"data_types", "node_types", "relationships", "policy_types", "policy_triggers"}) {
        // From the old name to the new one.
        QHash<QString, QString> imported;
        for (const dsl::BlueprintFile &file : blueprint.files) {
            if (edit::checkFileEditable(file))
                continue;
            // Dell's dialects respell a plugin's types, and Cloudify's takes them as they are written.
            const bool follows = file.builtIn || file.isBaseTypes || target.dialect != dsl::Dialect::Cloudify;
            for (const Entry &type : prefixedTypesIn(file, section))
                imported.insert(blueprint.spelled(type.name),
                                follows ? dsl::spelledIn(target.dialect, type.name) : type.name);
        }
        QHash<QString, QString> oldNames;
        for (auto type = imported.cbegin(); type != imported.cend(); ++type)
            oldNames.insert(type.value(), type.key());
        names.m_names.insert(imported);

        for (const dsl::BlueprintFile &file : blueprint.files) {
            for (const Entry &type :
                 edit::checkFileEditable(file) ? prefixedTypesIn(file, section) : QList<Entry>()) {
                const bool wouldGetNamespace = !file.prefix.isEmpty()
                                               && dsl::isReservedName(blueprint.dialect, type.name)
                                               && !dsl::isReservedName(target.dialect, type.name);
                const QString now = imported.value(
                    type.name, wouldGetNamespace ? dsl::spelledIn(target.dialect, type.name) : type.name);
                if (const QString rival = oldNames.value(now, type.name); rival != type.name) {
                    return fail(Tr::tr("The types '%1' and '%2' would both be called '%3' in %4. Rename your "
                                       "own first, at %5.")
                                    .arg(type.name, rival, now, target.name, dsl::placeOf(type.keyRange)));
                }
                oldNames.insert(now, type.name);
                names.m_names.insert(type.name, now);
                if (now != type.name && !imported.contains(type.name)) {
                    work.note(
                        Leftover::Kind::Loss, type.keyRange,
                        Tr::tr("Your type '%1' becomes '%2', since its file's namespace would otherwise "
                               "apply to it. Migrating back does not undo that, so update any live "
                               "deployment first, or its nodes of this type would be replaced.")
                            .arg(type.name, now));
                }
            }
        }
    }
    return names;
}

QString TypeNames::newName(const QString &written) const
{
    return m_names.value(written, dsl::spelledIn(m_target, written));
}

} // namespace cyano::migration
