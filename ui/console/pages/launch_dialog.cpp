#include "ui/console/pages/launch_dialog.h"

#include "core/blueprint/library/plugin_environment.h"
#include "ui/common/installing/install_dialog.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/fleet/listener_dialog.h"
#include "ui/console/pages/inputs_form.h"
#include "ui/console/pages/preflight_list.h"
#include "ui/console/run/operation_filters.h"
#include "ui/console/run/repairs.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QMetaMethod>
#include <QPushButton>

namespace cyano::ui {

using targets::Ability;
using theme::unit;

namespace {

/// Slow enough to watch.
constexpr int rehearsalPaceMs = 300;
constexpr int checkDelayMs = 400;

void disableUnless(QWidget *widget, const Result<> &able)
{
    widget->setEnabled(bool(able));
    if (!able)
        widget->setToolTip(theme::plainToolTip(able.error()));
}

} // namespace

QString listFindings(const Diagnostics &findings, Severity severity)
{
    constexpr qsizetype mostListed = 5;
    QStringList lines;
    for (const Diagnostic &finding : findings) {
        if (finding.severity == severity)
            lines.append(finding.message());
    }
    if (lines.size() > mostListed)
        lines = lines.first(mostListed) << LaunchDialog::tr("And %1 more.").arg(lines.size() - mostListed);
    return lines.join(u'\n');
}

LaunchDialog::LaunchDialog(const QString &title, targets::Target *target, QString existingId, QWidget *parent)
    : FormDialog(title, tr("Target: %1").arg(target->name()), parent),
      m_target(target),
      m_existingId(std::move(existingId)),
      m_preflight(
          new PreflightList(target->name(), [this](const Diagnostic &finding) { return fixesFor(finding); }))
{
    m_preflight->setMostHeight(parent->window()->height() * 3 / 10);
    setHead(m_preflight);
    connect(m_preflight, &PreflightList::checkWanted, this, &LaunchDialog::recheck);
    connect(target, &targets::Target::progressed, this, [this](const QString &step, int percent) {
        if (isBusy())
            showProgress(step, percent);
    });
    m_checkTimer.setSingleShot(true);
    m_checkTimer.setInterval(checkDelayMs);
    connect(&m_checkTimer, &QTimer::timeout, this, &LaunchDialog::runCheck);
}

void LaunchDialog::finishForm(const dsl::Blueprint &blueprint, const model::Debugging &debugging,
                              const QString &verb)
{
    m_debugging = debugging;
    addCaption(form(), tr("Debugging"));
    form()->addWidget(makeDebugging(blueprint));

    if (!m_target->isRehearsal()) {
        m_rehearse = addButton(tr("Rehearse"), [this] { rehearse(); });
        m_rehearse->setIcon(theme::icon("rehearsal", Role::Function));
        m_rehearse->setToolTip(tr("Follow the real task graph, but run no script and touch no cloud"));
        // A blueprint can be rehearsed whatever the target.
        if (!m_existingId.isEmpty())
            disableUnless(m_rehearse, m_target->can(Ability::Rehearse));
    }
    m_run = addButton(verb, [this] { run(); });
    connect(m_preflight, &PreflightList::changed, this, &LaunchDialog::followPreflight);
    followPreflight();
}

void LaunchDialog::setRunKind(ButtonKind kind)
{
    m_runKind = kind;
    // Even while it looks plain, Return must not press what destroys.
    if (kind == ButtonKind::Danger)
        m_run->setDefault(false);
    followPreflight();
}

void LaunchDialog::followPreflight()
{
    // It can still be pressed, since the cause may have been mended elsewhere or a moment ago.
    const bool isClear = m_preflight->isClear();
    m_run->setFont(theme::font(Font::Strong));
    setButtonKind(m_run, isClear ? m_runKind : ButtonKind::Plain);
    m_run->setToolTip(isClear ? QString() : tr("Nothing starts until the pre-flight has no blockers"));
    m_run->setAccessibleDescription(m_run->toolTip());
    fitForm();
}

void LaunchDialog::recheck()
{
    if (isBusy())
        return;
    banner()->hide();
    checkAgain();
}

void LaunchDialog::leaveFor(const SourceRange &range)
{
    if (isBusy())
        return;
    reject();
    emit editRequested(range);
}

QList<Answer> LaunchDialog::fixesFor(const Diagnostic &finding)
{
    const auto again = [this] { recheck(); };
    QList<Answer> fixes = answersForRepairs(repairsNamedIn(finding.message()), m_target, this, again);
    static const QStringList subjectsOfOtherKinds{"deployment-in-use", "plugin-unavailable",
                                                  "workflow-unavailable"};
    auto *inputs = findChild<InputsForm *>();
    if (finding.code == library::notInstalledCode) {
        // Once for all that is missing.
        for (const Answer &install : InstallDialog::answersTo({finding}, this, again)) {
            fixes.append({install.text, [this, again] {
                              for (const Answer &all : InstallDialog::answersTo(m_findings, this, again))
                                  all.chosen();
                          }});
        }
    } else if (finding.code == u"plugin-unavailable" && finding.summary.contains(u"cyano plugins add")
               && isSignalConnected(QMetaMethod::fromSignal(&LaunchDialog::libraryRequested))) {
        fixes.append({tr("Add Plugin…"), [this, again] { emit libraryRequested(again); }});
    } else if (finding.message().contains(u"cyano agents address") && m_target->fleet()) {
        fixes.append({tr("Set the Address…"), [this, again] {
                          auto *dialog = new ListenerDialog(m_target->fleet(), this);
                          connect(dialog, &QDialog::finished, this, again);
                          dialog->open();
                      }});
    } else if (inputs && finding.severity == Severity::Error && inputs->declares(finding.subject)
               && !subjectsOfOtherKinds.contains(finding.code)) {
        fixes.append({finding.code == u"missing-input" ? tr("Fill In") : tr("Correct"),
                      [inputs, name = finding.subject] {
                          inputs->showField(name);
                          if (auto *field = inputs->findChild<QWidget *>(name))
                              field->setFocus(Qt::OtherFocusReason);
                      }});
    } else if (fixes.isEmpty() && finding.severity == Severity::Error && finding.range.isValid()
               && !finding.range.path().startsWith(u':')
               && isSignalConnected(QMetaMethod::fromSignal(&LaunchDialog::editRequested))) {
        fixes.append({tr("Close and Edit"), [this, range = finding.range] { leaveFor(range); }});
    }
    for (Answer &fix : fixes) {
        fix.chosen = [this, chosen = fix.chosen] {
            if (!isBusy())
                chosen();
        };
    }
    return fixes;
}

void LaunchDialog::setSavesFirst(bool saves)
{
    if (m_rehearse)
        m_rehearse->setText(saves ? tr("Save and Rehearse") : tr("Rehearse"));
}

void LaunchDialog::refuseRehearsing(const QString &reason)
{
    if (!m_rehearse)
        return;
    disableUnless(m_rehearse, fail(reason));
    disableUnless(m_failure, fail(reason));
}

QWidget *LaunchDialog::makeDebugging(const dsl::Blueprint &blueprint)
{
    m_useBreakpoints = new QCheckBox(tr("Stop at the breakpoints (%1)").arg(m_debugging.breakpoints.size()));
    m_useBreakpoints->setChecked(true);
    m_pauseAtStart = new QCheckBox(tr("Pause at the start"));
    m_pauseAtStart->setObjectName("pauseAtStart");
    m_pauseOnFailure = new QCheckBox(tr("Pause on failure"));
    m_pauseOnFailure->setChecked(m_debugging.pauseOnFailure);
    auto *part = new QWidget;
    part->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto *column = new QVBoxLayout(part);
    column->setContentsMargins({});
    const QBoxLayout::Direction flow = hasWideView() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight;
    auto *pauses = new QBoxLayout(flow);
    pauses->setSpacing(hasWideView() ? unit : 4 * unit);
    column->addLayout(pauses);
    for (QCheckBox *box : {m_pauseAtStart, m_pauseOnFailure, m_useBreakpoints}) {
        disableUnless(box, m_target->can(Ability::Pause));
        pauses->addWidget(box);
    }
    if (!hasWideView())
        pauses->addStretch();
    m_useBreakpoints->setVisible(!m_debugging.breakpoints.isEmpty());

    m_failure = new QComboBox;
    m_failure->setAccessibleName(tr("In a rehearsal, make this fail"));
    m_failure->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QStringList choices{m_debugging.failures.isEmpty() ? tr("Nothing") : tr("What is marked on the canvas")};
    for (const dsl::Node &node : blueprint.nodes) {
        for (const model::OperationFilter &filter : filtersOf(node)) {
            m_filters.append(filter);
            choices.append(node.name + separator + filterText(filter, blueprint));
        }
    }
    m_failure->addItems(choices);
    auto *failing = new QBoxLayout(flow);
    failing->setSpacing(hasWideView() ? unit : 3 * unit);
    failing->addWidget(new Label(m_failure->accessibleName()));
    failing->addWidget(m_failure, 1);
    column->addLayout(failing);
    return part;
}

model::RunOptions LaunchDialog::options(bool rehearsing) const
{
    model::Debugging debugging;
    if (m_target->can(Ability::Pause)) {
        debugging = {m_useBreakpoints->isChecked() ? m_debugging.breakpoints : OperationFilters(),
                     m_pauseOnFailure->isChecked(), m_pauseAtStart->isChecked()};
    }
    if (rehearsing) {
        debugging.failures = m_failure->currentIndex() > 0
                                 ? OperationFilters{m_filters[m_failure->currentIndex() - 1]}
                                 : m_debugging.failures;
        debugging.pace = rehearsalPaceMs;
    }
    model::RunOptions options{.debugging = debugging};
    options.acceptsMovedCloud = acceptsMovedCloud();
    return options;
}

bool LaunchDialog::isForced() const
{
    return m_preflight->isForced();
}

bool LaunchDialog::acceptsMovedCloud() const
{
    return m_preflight->acceptsMovedCloud();
}

void LaunchDialog::checkSoon()
{
    m_checkTimer.start(m_checks == 0 ? 0 : checkDelayMs);
}

void LaunchDialog::holdBack(bool held)
{
    m_run->setEnabled(!held);
}

void LaunchDialog::postponeCheck(const QString &reason)
{
    m_preflight->postpone(reason);
}

void LaunchDialog::runCheck()
{
    if (isBusy())
        return;
    model::RunOptions checked;
    checked.acceptsMovedCloud = acceptsMovedCloud();
    send(*m_target, checked, true)
        .then(this, [this, number = ++m_checks](const Result<targets::Launch> &launch) {
            if (number == m_checks)
                showFindings(launch);
        });
}

void LaunchDialog::showFindings(const Result<targets::Launch> &launch)
{
    m_findings = launch ? launch->findings : Diagnostics{{.summary = launch.error()}};
    m_preflight->setFindings(m_findings);
}

void LaunchDialog::run()
{
    banner()->hide();
    if (!prepare())
        return;
    setBusy(true);
    m_rehearsal.reset();
    storeSecrets(m_preflight->typedSecrets());
}

void LaunchDialog::storeSecrets(QMap<QString, QString> values)
{
    if (values.isEmpty())
        return proceed();
    const QString name = values.firstKey();
    const QString value = values.take(name);
    m_target->secrets().set(name, value).then(this, [this, values](const Result<> &stored) {
        stored ? storeSecrets(values) : refuse(stored.error());
    });
}

void LaunchDialog::rehearse()
{
    banner()->hide();
    if (!prepare())
        return;
    setBusy(true);
    m_target->rehearsal(m_existingId)
        .then(this, [this](const Result<std::shared_ptr<targets::Target>> &made) {
            if (!made)
                return refuse(made.error());
            m_rehearsal = *made;
            launch(*m_rehearsal);
        });
}

void LaunchDialog::launch(targets::Target &on)
{
    ++m_checks;
    const auto take = [this](const Result<targets::Launch> &launch) {
        if (launch && !launch->executionId.isEmpty()) {
            accept();
            return emit launched({deploymentId(), launch->findings, m_rehearsal});
        }
        showFindings(launch);
        if (launch)
            emit refused(launch->findings);
        refuse(launch ? tr("Nothing was started. The pre-flight above says why.") : launch.error());
        m_preflight->focusEmptySecret();
    };
    send(on, options(on.isRehearsal()), false).then(this, take);
}

} // namespace cyano::ui
