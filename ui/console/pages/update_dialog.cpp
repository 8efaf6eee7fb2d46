#include "ui/console/pages/update_dialog.h"

#include "core/base/threads.h"
#include "ui/common/difference/difference_view.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/pages/inputs_form.h"
#include "ui/console/pages/update_options.h"
#include "ui/console/pages/update_picture.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>

namespace cyano::ui {

namespace {

/// With those of its children at any depth, whose instances read `DEPLOYMENT/INSTANCE`. They stand in for
/// their Component's own word that it destroys something.
model::PlannedChanges changesOfTree(const model::UpdatePreview &preview, const QString &childId = {})
{
    model::PlannedChanges changes = preview.changes;
    for (const model::UpdatePreview &child : preview.children) {
        for (model::PlannedChange &change : changes) {
            if (change.instanceId == child.parentInstanceId && child.destroys()
                && (change.action == model::PlannedChange::Action::Update
                    || change.action == model::PlannedChange::Action::Add))
                change.destroys = false;
        }
    }
    for (model::PlannedChange &change : changes)
        change.instanceId = layout::innerName(childId, change.instanceId);
    for (const model::UpdatePreview &child : preview.children)
        changes += changesOfTree(child, child.deploymentId);
    return changes;
}

QString updateVerb(const model::PlannedChanges &changes)
{
    QStringList destroyed;
    bool keepsSome = false;
    for (const model::PlannedChange &change : changes) {
        if (change.destroys) {
            destroyed.append(change.instanceId);
            keepsSome = keepsSome || change.action == model::PlannedChange::Action::Update;
        }
    }
    destroyed.removeDuplicates();
    if (destroyed.isEmpty())
        return UpdateDialog::tr("Update");
    const int count = int(destroyed.size());
    if (keepsSome)
        return UpdateDialog::tr("Update and Destroy Resources of %n Instances", nullptr, count);
    if (const QString names = destroyed.join(QStringLiteral(", ")); names.size() <= 44)
        return UpdateDialog::tr("Update and Destroy %1").arg(names).replace(u'&', "&&");
    return UpdateDialog::tr("Update and Destroy %n Instances", nullptr, count);
}

QString lossesOf(const model::PlannedChanges &changes)
{
    Diagnostics warnings;
    for (const model::PlannedChange &change : changes) {
        if (!change.warning.isEmpty()) {
            warnings.append({.severity = Severity::Warning,
                             .summary = QStringLiteral("%1: %2").arg(change.instanceId, change.warning)});
        }
    }
    return listFindings(warnings, Severity::Warning);
}

/// Its own, and then its children's at any depth.
QStringList changedFilesOfTree(const model::UpdatePreview &preview)
{
    QStringList notes;
    for (const Diagnostic &finding : preview.findings) {
        if (finding.code == u"changed-files") {
            notes.append(preview.deploymentId.isEmpty()
                             ? finding.summary
                             : QStringLiteral("%1: %2").arg(preview.deploymentId, finding.summary));
        }
    }
    for (const model::UpdatePreview &child : preview.children)
        notes += changedFilesOfTree(child);
    return notes;
}

} // namespace

UpdateDialog::UpdateDialog(const QString &title, targets::Target *target, const QString &deploymentId,
                           DeploySource source, const ValueMap &inputs, int toRevision, QWidget *parent)
    : LaunchDialog(title, target, deploymentId, parent),
      m_source(std::move(source)),
      m_request{.deploymentId = deploymentId, .toRevision = toRevision, .imports = m_source.imports},
      m_inputs(new InputsForm(m_source.blueprint, m_source.blueprint->inputs)),
      m_options(new UpdateOptions),
      m_view(new DifferenceView)
{
    if (toRevision == 0)
        m_request.blueprintPath = m_source.blueprint->document().file()->path();
    m_inputs->remember(inputs);
    if (!m_source.blueprint->inputs.isEmpty())
        form()->addWidget(new Label(tr("Inputs"), Font::Caption, Role::SecondaryText));
    form()->addWidget(m_inputs);
    form()->addWidget(m_options);
    m_view->setEditable(toRevision == 0);
    setWideView(m_view);
    finishForm(*m_source.blueprint, {.breakpoints = m_source.breakpoints}, {});
    setSavesFirst(bool(m_source.save));
    m_inputs->focusFirst({});

    connect(m_view, &DifferenceView::editRequested, this, &UpdateDialog::leaveFor);
    // A preview runs check_drift on what is live, so it is not begun for an input that is half typed.
    const auto awaitPreview = [this] {
        offerPreview();
        banner()->hide();
        postponeCheck(tr("The pre-flight runs with the preview."));
        m_view->showMessage({"edit", Role::Accent},
                            m_source.save
                                ? tr("Save the blueprint to see what the update would do.")
                                : tr("Press Preview to see what the update would do with these inputs."));
    };
    connect(m_inputs, &InputsForm::changed, this, awaitPreview);
    connect(m_options, &UpdateOptions::changed, this, awaitPreview);
    m_source.save ? awaitPreview() : preview();
}

targets::UpdateRequest UpdateDialog::request() const
{
    targets::UpdateRequest request = m_request;
    request.inputs = m_inputs->changedValues();
    request.flags = m_options->flags();
    request.resetInputs = m_inputs->clearedNames();
    request.force = isForced();
    request.options.acceptsMovedCloud = acceptsMovedCloud();
    return request;
}

void UpdateDialog::offerPreview()
{
    ++m_previews;
    m_fingerprint.reset();
    runButton()->setText(m_source.save ? tr("Save and Preview") : tr("Preview"));
    setRunKind(ButtonKind::Primary);
    runButton()->setDefault(true);
    holdBack(false);
}

void UpdateDialog::preview()
{
    offerPreview();
    holdBack(true);
    postponeCheck(tr("Checking…"));
    m_view->showMessage({"waiting"}, tr("Working out what the update would do…"));
    const auto take = [this, number = m_previews](const Result<model::UpdatePreview> &preview) {
        if (number == m_previews)
            takePreview(preview);
    };
    target()->updates().preview(request()).then(this, take);
}

void UpdateDialog::takePreview(const Result<model::UpdatePreview> &preview)
{
    const Result<targets::Launch> checked =
        preview ? Result<targets::Launch>(targets::Launch{preview->findings}) : preview.failure();
    showFindings(checked);
    if (preview && preview->before)
        m_inputs->unlockNewInputs(preview->before->inputs);
    if (!preview || hasErrors(preview->findings) || !preview->before || !preview->after) {
        holdBack(false);
        m_view->showMessage(
            {"warning", Role::Warning},
            tr("There is no preview yet. Put right what the pre-flight lists, and press Preview."));
        if (preview && std::ranges::count(preview->findings, QString("missing-input"), &Diagnostic::code) > 0)
            m_inputs->checkedValues();
        return;
    }
    runInBackground(
        this, [made = *preview] { return drawUpdate(made); },
        [this, made = *preview, number = m_previews](const Comparison &comparison) {
            if (number != m_previews)
                return;
            m_view->setEmptyText(tr("No instance will change."));
            m_view->setComparison(comparison);
            offerUpdate(made);
        });
}

void UpdateDialog::offerUpdate(const model::UpdatePreview &preview)
{
    m_fingerprint = preview.fingerprint;
    const model::PlannedChanges changes = changesOfTree(preview);
    runButton()->setText(updateVerb(changes));
    setRunKind(preview.destroys() ? ButtonKind::Danger : ButtonKind::Primary);
    // The second half of a double click on Preview must not start the update.
    QTimer::singleShot(QApplication::doubleClickInterval(), this, [this, number = m_previews] {
        if (number == m_previews)
            holdBack(false);
    });
    constexpr qsizetype mostNotes = 6;
    const QStringList notes = changedFilesOfTree(preview);
    const QString files =
        notes.mid(0, mostNotes).join(u'\n') + (notes.size() > mostNotes ? QStringLiteral("\n…") : QString());
    if (const QString losses = lossesOf(changes); !losses.isEmpty())
        banner()->showMessage(Role::Warning, QString(losses + u'\n' + files).trimmed());
    else if (!preview.isInstalled)
        banner()->showMessage(Role::Accent,
                              tr("Nothing is installed, so the update only stores the new revision."));
    else if (!files.isEmpty())
        banner()->showMessage(Role::Accent, files);
}

bool UpdateDialog::prepare()
{
    if (!m_inputs->checkedValues())
        return false;
    if (const Result<> saved = m_source.save ? m_source.save() : Result<>(); !saved) {
        refuse(saved.error());
        return false;
    }
    m_source.save = nullptr;
    setSavesFirst(false);
    return true;
}

void UpdateDialog::proceed()
{
    if (m_fingerprint)
        return LaunchDialog::proceed();
    setBusy(false);
    preview();
}

Async<targets::Launch> UpdateDialog::send(targets::Target &to, const model::RunOptions &options, bool)
{
    targets::UpdateRequest update = request();
    update.options = options;
    if (&to == target()) {
        update.fingerprint = m_fingerprint.value_or(QString());
        // If this is refused, the preview may be out of date.
        offerPreview();
    }
    return to.updates().start(update);
}

} // namespace cyano::ui
