#pragma once

#include "core/plugins/terraform/workspace.h"

namespace cyano::plugins::tf {

/// A file of values that Terraform reads by itself. That reaches every command that takes variables, in every
/// version, and a server too, which refuses them as flags.
struct VariableFile
{
    /// In the root module's folder.
    QString name;
    /// What people know it by.
    QString original;
    QByteArray bytes;
};

/// For `tfvars`, `variables`, and the flags `var` and `var_file`. Each wins over those before it, and over
/// the module's own. `rendered` has the files that the slipstream has changed, by their paths.
Result<QList<VariableFile>> variableFiles(const Settings &settings, const RootModule &module,
                                          const QMap<QString, QByteArray> &rendered);

} // namespace cyano::plugins::tf
