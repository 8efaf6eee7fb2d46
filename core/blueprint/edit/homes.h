#pragma once

#include "core/blueprint/edit/edits.h"
#include "core/blueprint/yaml/path.h"

// From the names that a blueprint knows, such as `db--host`, to the files that write them, as `host`.

namespace cyano::edit {

/// Where something is written. It points into the blueprint.
struct Home
{
    const dsl::BlueprintFile *file = nullptr;
    /// As that file spells it.
    yaml::Path path;

    const yaml::Document &document() const { return *file->document; }
    /// Null if nothing is written there yet.
    const Value *value() const;
};

/// Takes a path such as `node_templates.db--host.properties.ip`, in which a relationship has the index that
/// it has in dsl::Node. What no file defines belongs in the main one.
Home homeOf(const dsl::Blueprint &blueprint, const yaml::Path &path);

/// Every file that has the definition at a path of two steps. A node may be given relationships by several.
QList<Home> homesOf(const dsl::Blueprint &blueprint, const yaml::Path &definition);

/// Makes an edit in the file where a path is at home, if that is editable. `edit` is given the path there.
EditResult editAtHome(const dsl::Blueprint &blueprint, const yaml::Path &path,
                      const std::function<Result<TextEdits>(const Home &)> &edit);

/// What the blueprint calls a name that a file writes.
QString nameInBlueprint(const dsl::BlueprintFile &file, const QString &written);
/// The reverse. Fails for a name outside the file's namespace, which the file has no way to write.
Result<QString> nameInFile(const dsl::BlueprintFile &file, const QString &name);

/// Whether these are two imports of one file, by whatever links.
bool isSameFile(const dsl::BlueprintFile &a, const dsl::BlueprintFile &b);

/// That file under each of its namespaces, itself included.
QList<const dsl::BlueprintFile *> importsOf(const dsl::Blueprint &blueprint, const dsl::BlueprintFile &file);

/// Each file that may be edited, once.
QList<const dsl::BlueprintFile *> editableFiles(const dsl::Blueprint &blueprint);

/// The other names of a definition whose file is imported under several namespaces.
QStringList twinsOf(const dsl::Blueprint &blueprint, const yaml::Path &definition);

} // namespace cyano::edit
