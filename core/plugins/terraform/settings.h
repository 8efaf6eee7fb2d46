#pragma once

#include "core/deployment/engine/plugin.h"

#include <chrono>

namespace cyano::plugins::tf {

/// What a module is run with: its properties, then what earlier operations changed, then this one's inputs.
struct Settings
{
    Value properties;
    /// `resource_config`, with the changes made.
    Value config;
    /// All that differs from the properties.
    Value changes;
    /// `terraform_config` of the installation that it is related to.
    Value installation;

    /// The task says which of the evaluated `inputs` were asked for, and are not just defaults.
    static Result<Settings> read(const engine::Deployed &deployment, engine::Evaluator &evaluator,
                                 const model::Task &task, const Value &inputs);

    /// With no inputs.
    static Result<Settings> read(const engine::Deployed &deployment, engine::Evaluator &evaluator,
                                 const QString &instanceId);

    QString location() const;
    QString sourcePath() const;
    Result<QString> program() const;
    /// Those of `flags_override` that this command takes. Those for `variables` and for a `move` of the
    /// state go to none, but are obeyed all the same.
    QStringList flagsFor(const QString &command) const;
    std::optional<std::chrono::seconds> agentTimeout() const;
    /// A sentence for each setting that cannot be honoured.
    QStringList refusals(const QString &node) const;
    QByteArrayList environment() const;
    /// The files that `provider`, `required_providers` and `backend` ask for, by name.
    QMap<QString, QByteArray> generatedFiles() const;
    /// The module's own files that those replace.
    QStringList replacedFiles() const;
};

inline const QString settingsNote = QStringLiteral("terraform.settings");
/// What the blueprint said of the same settings when they were changed. Once it says something else of one,
/// that holds.
inline const QString overriddenNote = QStringLiteral("terraform.overridden");
inline const QString installationType = QStringLiteral("cloudify.nodes.terraform");

/// A source's location as it may be shown.
QString withoutPassword(QString location);

/// An override, so that it also wins over a backend that the module declares.
QMap<QString, QByteArray> backendFiles(const QString &name, const Value &options);

/// The first instance of that type among the targets of an instance's relationships, or null.
const model::Instance *relatedInstance(const workflow::Topology &topology, const model::Instance &source,
                                       const QString &type);

} // namespace cyano::plugins::tf
