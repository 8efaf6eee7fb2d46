#pragma once

#include "core/base/value.h"

#include <functional>

namespace cyano::terraform {

/// What a plan does to one resource instance. It holds nothing sensitive.
struct Change
{
    struct Field
    {
        /// `tags.Name`, `disk[0].size`
        QString path;
        Value before;
        Value after;
        bool forcesReplacement = false;
    };

    QString address;
    /// `create`, `update`, `replace`, `delete`, `forget`, `import` or `move`.
    QString action;
    QList<Field> fields;
    /// In place of the fields, what a server says of a plan that it does not hand out.
    QString details;
};

/// A plan, as `show -json` gives it.
class Plan
{
public:
    Plan() = default;
    /// Values that hold one of the secrets are hidden, beside those that Terraform marks.
    Plan(Value json, QStringList secrets);

    /// With its secrets in clear.
    const Value &json() const { return m_json; }
    const QList<Change> &changes() const { return m_changes; }
    /// Whether applying it would change neither a resource nor an output.
    bool isEmpty() const { return m_changes.isEmpty() && m_outputs.isEmpty(); }

    /// A diff for people. A line that says what changes has `+`, `-`, `~` or `±` as its first mark.
    QString text() const;
    /// The same, masked. The old value of a field that holds a secret is hidden, since it may be what that
    /// secret was before.
    QString text(const std::function<QString(const QString &)> &mask) const;
    /// The same for two plans that do the same.
    QString digest() const;
    /// The same, but of its outputs and hidden values too. A secret could be guessed from it.
    QByteArray exactDigest() const;
    /// `{ADDRESS: {action, fields: {PATH: {expected, actual}}}}`
    ValueMap drift() const;
    /// Its `resource_changes` and `output_changes`, fit to be stored.
    Value publicJson() const;

private:
    Value m_json;
    QStringList m_secrets;
    QList<Change> m_changes;
    QList<Change::Field> m_outputs;
};

/// Marks each line with `  `, `- ` or `+ `, and leaves out those far from any change.
QStringList lineDiff(const QString &before, const QString &after);

} // namespace cyano::terraform
