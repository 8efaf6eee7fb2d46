#include "app/cyano/update_report.h"

#include "app/cyano/output.h"
#include "app/cyano/reports.h"
#include "app/cyano/targets.h"
#include "core/base/tr.h"
#include "core/blueprint/diff/report.h"
#include "core/targets/shown_update.h"

namespace cyano::cli {

using model::PlannedChange;

namespace {

QString headingOf(const PlannedChange &change)
{
    const QString source = change.instanceId.isEmpty() ? change.node : change.instanceId;
    const QString subject =
        change.isOfLink() ? QStringLiteral("%1 → %2 (%3)")
                                .arg(source, change.targetId.isEmpty() ? change.targetNode : change.targetId,
                                     change.relationshipType)
                          : source;
    switch (change.action) {
    case PlannedChange::Action::Add:
        return "+ " + Tr::tr("add %1").arg(subject);
    case PlannedChange::Action::Remove:
        return "- " + Tr::tr("remove %1").arg(subject);
    case PlannedChange::Action::Replace:
        return "± " + Tr::tr("replace %1").arg(subject);
    case PlannedChange::Action::Update:
        return "~ " + Tr::tr("update %1").arg(subject);
    case PlannedChange::Action::Link:
        return "+ " + Tr::tr("link %1").arg(subject);
    case PlannedChange::Action::Unlink:
        return "- " + Tr::tr("unlink %1").arg(subject);
    }
    return subject;
}

QString withLocation(const QString &text, const SourceRange &range)
{
    return range.isValid() ? QStringLiteral("%1  [%2]").arg(text, locationOf(range)) : text;
}

QStringList linesAbout(const PlannedChange &change)
{
    QStringList below = {change.reason};
    for (const diff::ValueChange &value : targets::changedValuesOf(change))
        below.append(withLocation(diff::describe(value), value.range));
    if (!change.warning.isEmpty())
        below.append(Tr::tr("Warning: %1").arg(change.warning));
    if (!change.detail.isEmpty())
        below += change.detail.trimmed().split(u'\n');
    QStringList lines = {withLocation(headingOf(change), change.range)};
    for (const QString &line : std::as_const(below))
        lines.append("    " + line);
    return lines;
}

QString totalsOf(const model::PlannedChanges &changes)
{
    using enum PlannedChange::Action;
    const auto count = [&](PlannedChange::Action action) {
        return QString::number(std::ranges::count_if(changes, [&](const PlannedChange &change) {
            return change.action == action && !change.isOfLink();
        }));
    };
    return Tr::tr("Instances: %1 to add, %2 to update in place, %3 to replace, %4 to remove.")
        .arg(count(Add), count(Update), count(Replace), count(Remove));
}

ValueList changesJson(const model::PlannedChanges &changes)
{
    ValueList records;
    for (const PlannedChange &change : changes) {
        ValueList values;
        for (const diff::ValueChange &value : change.values)
            values.append(diff::toValue(value));
        ValueMap record{{"action", model::actionName(change.action)},
                        {"node_id", change.node},
                        {"node_instance_id", textOrNull(change.instanceId)},
                        {"reason", change.reason},
                        {"values", values},
                        {"file", change.range.isValid() ? Value(change.range.path()) : Value()},
                        {"line", change.range.isValid() ? Value(change.range.start().line) : Value()},
                        {"destroys", change.destroys},
                        {"warning", textOrNull(change.warning)},
                        {"detail", textOrNull(change.detail)}};
        if (change.isOfLink()) {
            record.insert({"target_node_id", change.targetNode});
            record.insert({"target_node_instance_id", textOrNull(change.targetId)});
            record.insert({"relationship_type", change.relationshipType});
        }
        records.append(record);
    }
    return records;
}

} // namespace

bool isPartOfPreview(const Diagnostic &finding)
{
    return finding.code == u"changed-files" || finding.code == u"update-not-applied";
}

QString previewText(const model::UpdatePreview &preview)
{
    QStringList lines;
    for (const PlannedChange &change : preview.changes)
        lines += linesAbout(change);
    for (const PlannedChange &change : preview.postponed)
        lines.append(Tr::tr("%1 stays as it was built, until an update replaces it.").arg(change.instanceId));

    // Of the nodes, only those whose difference has not been explained above.
    diff::Difference rest = preview.difference;
    rest.nodes = {};
    QSet<QString> explained;
    for (const PlannedChange &change : preview.changes + preview.postponed)
        explained.insert(change.node);
    for (const diff::NodeChange &node : preview.difference.nodes) {
        if (!explained.contains(node.name))
            rest.nodes.insert(node);
    }
    const auto addParagraph = [&](const QString &text) {
        lines.append(lines.isEmpty() ? text : u'\n' + text);
    };
    if (!rest.isEmpty())
        addParagraph(Tr::tr("Other differences, which by themselves run nothing:") + u'\n'
                     + diff::toText(rest).trimmed());
    for (const Diagnostic &finding : preview.findings) {
        if (isPartOfPreview(finding))
            addParagraph(finding.severity == Severity::Warning ? Tr::tr("Warning: %1").arg(finding.message())
                                                               : finding.message());
    }
    for (const model::UpdatePreview &child : preview.children) {
        const QString name = child.parentInstanceId.isEmpty() ? child.parentNode : child.parentInstanceId;
        const QString heading =
            targets::isSharedBy(child, preview)
                ? Tr::tr("In the on-demand deployment '%1', which %2 uses:").arg(child.deploymentId, name)
                : Tr::tr("In the child of %1:").arg(name);
        addParagraph(heading + QString(u'\n' + previewText(child)).replace(u'\n', "\n    "));
    }
    if (!preview.isInstalled)
        addParagraph(Tr::tr("The deployment is not installed, so the update only stores the new revision."));
    else
        addParagraph(preview.changes.isEmpty() ? Tr::tr("No instance changes.") : totalsOf(preview.changes));
    return printable(lines.join(u'\n'));
}

Value previewJson(const model::UpdatePreview &preview)
{
    ValueList notes;
    for (const Diagnostic &finding : preview.findings) {
        if (isPartOfPreview(finding))
            notes.append(ValueMap{{"code", finding.code}, {"message", finding.message()}});
    }
    ValueList children;
    for (const model::UpdatePreview &child : preview.children) {
        children.append(previewJson(child)
                            .with("deployment_id", textOrNull(child.deploymentId))
                            .with("parent_node_id", child.parentNode)
                            .with("parent_node_instance_id", textOrNull(child.parentInstanceId)));
    }
    return ValueMap{{"changes", changesJson(preview.changes)},
                    {"children", children},
                    {"postponed", changesJson(preview.postponed)},
                    {"destroys", preview.destroys()},
                    {"installed", preview.isInstalled},
                    {"fingerprint", preview.fingerprint},
                    {"difference", diff::toValue(preview.difference)},
                    {"notes", notes}};
}

} // namespace cyano::cli
