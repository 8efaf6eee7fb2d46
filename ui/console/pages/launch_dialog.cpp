#include "ui/console/pages/launch_dialog.h"

#include "core/blueprint/library/plugin_environment.h"
#include "ui/common/installing/install_dialog.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/pages/secret_field.h"
#include "ui/console/run/operation_filters.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace cyano::ui {

using targets::Ability;
using theme::unit;

namespace {

/// Slow enough to watch.
constexpr int rehearsalPaceMs = 300;
constexpr int checkDelayMs = 400;
constexpr QStringView inUseCode = u"deployment-in-use";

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
        // The window has a button in place of the command that the detail names.
        const bool hasButton = finding.code == library::notInstalledCode || finding.code == inUseCode;
        if (finding.severity == severity)
            lines.append(hasButton ? finding.summary : finding.message());
    }
    if (lines.size() > mostListed)
        lines = lines.first(mostListed) << LaunchDialog::tr("And %1 more.").arg(lines.size() - mostListed);
    return lines.join(u'\n');
}

LaunchDialog::LaunchDialog(const QString &title, targets::Target *target, QString existingId, QWidget *parent)
    : FormDialog(title, tr("Target: %1").arg(target->name()), parent),
      m_target(target),
      m_existingId(std::move(existingId)),
      m_secretsColumn(new QVBoxLayout),
      m_verdictTile(new Tile(7 * unit)),
      m_verdict(new Label(tr("Checking…"), Font::Body, Role::SecondaryText)),
      m_install(new QPushButton(this))
{
    m_install->setAutoDefault(false);
    m_install->hide();
    connect(m_install, &QPushButton::clicked, this, [this] {
        if (!isBusy())
            m_offerToInstall();
    });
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
    m_verdictTile->setGlyph({"waiting"});
    m_verdict->setObjectName("preflight");
    m_verdict->setWordWrap(true);
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *verdict = new QHBoxLayout;
    verdict->setSpacing(3 * unit);
    verdict->addWidget(m_verdictTile, 0, Qt::AlignTop);
    verdict->addWidget(m_verdict, 1);
    form()->addLayout(m_secretsColumn);
    addCaption(form(), tr("Pre-flight"));
    form()->addLayout(verdict);
    form()->addWidget(m_install, 0, Qt::AlignRight);
    m_force = new QCheckBox(tr("Force it, though others depend on it"));
    m_force->setObjectName("force");
    m_force->hide();
    connect(m_force, &QCheckBox::toggled, this, [this] {
        banner()->hide();
        checkAgain();
    });
    form()->addWidget(m_force);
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
    setButtonKind(m_run, ButtonKind::Primary);
    fitForm();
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
    return {.debugging = debugging};
}

bool LaunchDialog::isForced() const
{
    return m_force->isChecked();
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
    m_verdictTile->setGlyph({"waiting"});
    m_verdict->setText(reason);
}

void LaunchDialog::runCheck()
{
    if (isBusy())
        return;
    send(*m_target, {}, true).then(this, [this, number = ++m_checks](const Result<targets::Launch> &launch) {
        if (number == m_checks)
            showFindings(launch);
    });
}

void LaunchDialog::showFindings(const Result<targets::Launch> &launch)
{
    // What has a field of its own needs no sentence.
    Diagnostics findings = launch ? launch->findings : Diagnostics{{.summary = launch.error()}};
    const bool awaitsAnswers = findings.removeIf([this](const Diagnostic &finding) {
        if (finding.code == u"missing-secret" && finding.severity == Severity::Error)
            askForSecret(finding.subject);
        return finding.severity == Severity::Error
               && (finding.code == u"missing-input" || finding.code == u"missing-secret");
    }) > 0;
    const QList<Answer> remedies = InstallDialog::answersTo(findings, this, [this] {
        banner()->hide();
        checkAgain();
    });
    m_install->setVisible(!remedies.isEmpty());
    m_install->setText(remedies.value(0).text);
    m_offerToInstall = remedies.value(0).chosen;
    m_force->setVisible(isForced() || std::ranges::any_of(findings, [](const Diagnostic &finding) {
                            return finding.code == inUseCode && finding.severity == Severity::Error;
                        }));
    const QString errors = listFindings(findings, Severity::Error);
    const QString warnings = listFindings(findings, Severity::Warning);
    const QString text = QString(errors + u'\n' + warnings).trimmed();
    m_verdictTile->setGlyph(!errors.isEmpty()     ? theme::Glyph{"error", Role::Failed}
                            : !warnings.isEmpty() ? theme::Glyph{"warning", Role::Warning}
                            : awaitsAnswers       ? theme::Glyph{"edit", Role::Accent}
                                                  : theme::Glyph{"done", Role::Done});
    m_verdict->setRole(Role::Text);
    m_verdict->setText(!text.isEmpty() ? text
                       : awaitsAnswers ? tr("Only what is asked for above is missing.")
                                       : tr("Nothing stands in the way."));
    fitForm();
}

void LaunchDialog::askForSecret(const QString &name)
{
    if (m_secrets.contains(name))
        return;
    if (m_secrets.isEmpty())
        addCaption(m_secretsColumn, tr("Missing secrets, to be kept on: %1").arg(m_target->name()));
    auto *field = new SecretField(name);
    for (QWidget *part : std::initializer_list<QWidget *>{new Label(name), field}) {
        m_secretsColumn->addWidget(part);
        part->show();
    }
    setTabOrder(m_pauseAtStart->previousInFocusChain(), field);
    m_secrets.insert(name, field);
}

void LaunchDialog::run()
{
    banner()->hide();
    if (!prepare())
        return;
    setBusy(true);
    m_rehearsal.reset();
    storeSecrets(m_secrets.keys());
}

void LaunchDialog::storeSecrets(QStringList names)
{
    names.removeIf([this](const QString &name) { return m_secrets[name]->text().isEmpty(); });
    if (names.isEmpty())
        return proceed();
    const QString name = names.takeFirst();
    m_target->secrets().set(name, m_secrets[name]->text()).then(this, [this, names](const Result<> &stored) {
        stored ? storeSecrets(names) : refuse(stored.error());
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
            return emit launched(
                {deploymentId(), listFindings(launch->findings, Severity::Warning), m_rehearsal});
        }
        showFindings(launch);
        if (launch)
            emit refused(launch->findings);
        const auto empty =
            std::ranges::find_if(m_secrets, [](const QLineEdit *field) { return field->text().isEmpty(); });
        refuse(launch ? tr("Nothing was started. %1")
                            .arg(listFindings(launch->findings, Severity::Error).section(u'\n', 0, 0))
                      : launch.error());
        if (empty != m_secrets.end())
            (*empty)->setFocus();
    };
    send(on, options(on.isRehearsal()), false).then(this, take);
}

} // namespace cyano::ui
