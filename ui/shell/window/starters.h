#pragma once

#include "core/base/result.h"
#include "core/blueprint/dsl/version.h"

#include <QList>

// Ways to begin: templates, examples, and folders that hold a blueprint.

namespace cyano::ui {

struct Starter
{
    QString title;
    QString detail;
    /// A built-in folder with a blueprint.yaml.
    QString folder;
    QString icon;
};

QList<Starter> templates();
QList<Starter> examples();

/// Copies a built-in folder to one that is empty or does not exist, and gives the path of its blueprint.
Result<QString> copyStarter(const QString &from, const QString &to,
                            dsl::Dialect dialect = dsl::Dialect::Cloudify);

/// `parent/name`, or `parent/name-2` if that is taken.
QString unusedFolder(const QString &parent, const QString &name);
/// The folder's blueprint.yaml, or else its YAML files that have node templates.
QStringList blueprintsIn(const QString &folder);
/// Whether it is YAML with a DSL version or node templates, unlike a playbook or a manifest.
bool isBlueprintFile(const QString &path);
/// With `~` for the user's home.
QString friendlyPath(const QString &path);
/// The reverse. A relative path starts at the home.
QString typedPath(const QString &text);

} // namespace cyano::ui
