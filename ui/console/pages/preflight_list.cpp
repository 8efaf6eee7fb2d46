#include "ui/console/pages/preflight_list.h"

#include "ui/console/pages/finding_row.h"
#include "ui/console/pages/secret_field.h"
#include "ui/console/run/repairs.h"
#include "ui/console/run/run_words.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QPushButton>
#include <QResizeEvent>
#include <QScrollArea>

namespace cyano::ui {

using theme::unit;

namespace {

/// Warnings fill what the blockers leave of this many lines.
constexpr qsizetype usualLines = 4;

bool blocksRun(const Diagnostic &finding)
{
    return finding.severity == Severity::Error;
}

bool yieldsToForce(const Diagnostic &finding)
{
    return blocksRun(finding)
           && (finding.code == u"deployment-in-use"
               || (finding.code == u"workflow-unavailable" && finding.detail.contains(u"--force")));
}

/// Several missing inputs become one line, whose subject is the first of them.
void mergeMissingInputs(Diagnostics &findings)
{
    const auto isMissing = [](const Diagnostic &finding) {
        return blocksRun(finding) && finding.code == u"missing-input" && !finding.subject.isEmpty();
    };
    QStringList names;
    for (const Diagnostic &finding : std::as_const(findings)) {
        if (isMissing(finding))
            names.append(finding.subject);
    }
    if (names.size() < 2)
        return;
    findings.removeIf(isMissing);
    findings.prepend({.code = "missing-input",
                      .summary = PreflightList::tr("These need a value: %1.").arg(names.join(u", ")),
                      .subject = names.first()});
}

QPushButton *makeListButton(const QString &text, ButtonKind kind)
{
    auto *button = new QPushButton(QString(text).replace(u'&', "&&"));
    button->setAutoDefault(false);
    setButtonKind(button, kind);
    return button;
}

} // namespace

PreflightList::PreflightList(QString targetName, FixesFor fixesFor)
    : m_targetName(std::move(targetName)),
      m_fixesFor(std::move(fixesFor)),
      m_tile(new Tile(5 * unit)),
      m_verdict(new Label({}, Font::Strong)),
      m_more(makeListButton({}, ButtonKind::Link)),
      m_again(makeListButton(tr("Check Again"), ButtonKind::Link)),
      m_scroll(new QScrollArea),
      m_blockerLines(new QVBoxLayout),
      m_secretLines(new QVBoxLayout),
      m_warningLines(new QVBoxLayout)
{
    setAccessibleName(tr("Pre-flight"));
    m_verdict->setObjectName("preflight");
    m_verdict->setElideMode(Qt::ElideRight);
    m_verdict->setMinimumHeight(theme::controlHeight);
    auto *heading = new QHBoxLayout;
    heading->setSpacing(2 * unit);
    heading->addWidget(m_tile);
    heading->addWidget(new Label(accessibleName(), Font::Caption, Role::SecondaryText));
    heading->addWidget(m_verdict, 1);
    heading->addWidget(m_more);
    heading->addWidget(m_again);

    auto *page = new QWidget;
    auto *lines = new QVBoxLayout(page);
    lines->setContentsMargins({});
    lines->setSpacing(2);
    lines->addLayout(m_blockerLines);
    lines->addLayout(m_secretLines);
    m_force = addOption("force", tr("Force it"), lines);
    m_movedCloud = addOption("movedCloud", tr("The cloud has moved"), lines);
    m_movedCloud->setToolTip(
        theme::plainToolTip(tr("Look for this deployment's resources where the login leads now")));
    lines->addLayout(m_warningLines);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidgetResizable(true);
    m_scroll->setWidget(page);
    connect(qApp, &QApplication::focusChanged, page, [this, page](QWidget *, QWidget *now) {
        if (now && page->isAncestorOf(now))
            m_scroll->ensureWidgetVisible(now, 0, 0);
    });

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(5 * unit, 2 * unit, 4 * unit, 2 * unit);
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(m_scroll);
    m_more->hide();
    connect(m_again, &QPushButton::clicked, this, &PreflightList::checkWanted);
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_showsAll = !m_showsAll;
        fillLines();
        showVerdict();
    });
    showVerdict();
}

QCheckBox *PreflightList::addOption(const QString &name, const QString &text, QBoxLayout *column)
{
    auto *box = new QCheckBox(text);
    box->setObjectName(name);
    box->setMinimumHeight(theme::controlHeight);
    column->addWidget(box);
    box->hide();
    connect(box, &QCheckBox::toggled, this, &PreflightList::checkWanted);
    return box;
}

void PreflightList::setFindings(Diagnostics findings)
{
    m_isChecked = true;
    m_postponed.clear();
    QStringList missing;
    findings.removeIf([&](const Diagnostic &finding) {
        const bool isSecret =
            blocksRun(finding) && finding.code == u"missing-secret" && !finding.subject.isEmpty();
        if (isSecret) {
            addSecret(finding);
            missing.append(finding.subject);
        }
        return isSecret || finding.severity == Severity::Info;
    });
    for (auto secret = m_secrets.cbegin(); secret != m_secrets.cend(); ++secret)
        secret->row->setVisible(missing.contains(secret.key()));
    m_force->setVisible(isForced() || std::ranges::any_of(findings, yieldsToForce));
    m_movedCloud->setVisible(acceptsMovedCloud()
                             || std::ranges::any_of(findings, blamesMovedCloud, &Diagnostic::message));

    mergeMissingInputs(findings);
    std::stable_partition(findings.begin(), findings.end(), blocksRun);
    // The same lines keep what is unfolded, and the focus.
    const auto isSame = [](const Diagnostic &a, const Diagnostic &b) {
        return a.severity == b.severity && a.message() == b.message();
    };
    if (!std::ranges::equal(std::exchange(m_findings, findings), findings, isSame))
        fillLines();
    showVerdict();
}

void PreflightList::addSecret(const Diagnostic &finding)
{
    if (m_secrets.contains(finding.subject))
        return;
    const theme::Glyph lacking{"error", Role::Failed};
    auto *row = new FindingRow(
        lacking, tr("Missing secret: %1").arg(finding.subject),
        tr("What you type here will be kept on: %1. A rehearsal needs no secrets.").arg(m_targetName) + u'\n'
            + finding.message());
    auto *field = new SecretField(finding.subject);
    field->setFixedWidth(48 * unit);
    field->setPlaceholderText(tr("Its value"));
    row->addFix(field);
    m_secretLines->addWidget(row);
    m_secrets.insert(finding.subject, {row, field});
    connect(row, &FindingRow::foldChanged, this, &PreflightList::fitLines);
    connect(field, &QLineEdit::textChanged, this, [this, row, lacking](const QString &text) {
        row->setGlyph(text.isEmpty() ? lacking : theme::Glyph{"done", Role::Done});
        showVerdict();
    });
}

void PreflightList::fillLines()
{
    for (QBoxLayout *column : {m_blockerLines, m_warningLines}) {
        while (const std::unique_ptr<QLayoutItem> item{column->takeAt(0)}) {
            // One of its buttons may be what asked for this.
            item->widget()->hide();
            item->widget()->deleteLater();
        }
    }
    constexpr qsizetype mostBlockers = 6;
    constexpr qsizetype mostLines = 200;
    const qsizetype blockers = std::ranges::count_if(m_findings, blocksRun);
    const qsizetype secrets =
        std::ranges::count_if(m_secrets, [](const SecretRow &each) { return !each.row->isHidden(); });
    const qsizetype usual = std::max(std::min(blockers, mostBlockers), usualLines - secrets);
    for (const Diagnostic &finding : m_findings.mid(0, m_showsAll ? mostLines : usual))
        addLine(finding, blocksRun(finding) ? m_blockerLines : m_warningLines);
    m_more->setVisible(m_findings.size() > usual);
    m_more->setText(m_showsAll ? tr("Show Fewer") : tr("Show %1 More").arg(m_findings.size() - usual));
}

void PreflightList::addLine(const Diagnostic &finding, QBoxLayout *column)
{
    QString whole = finding.message();
    if (finding.range.isValid())
        whole += u'\n' + QFileInfo(finding.range.path()).fileName() + u':'
                 + QString::number(finding.range.start().line);
    QString summary = finding.summary;
    if (finding.code == u"plugin-unavailable" && summary.contains(u"cyano plugins add")
        && !finding.subject.isEmpty()) {
        summary = tr("Missing code: %1").arg(finding.subject);
        whole.prepend(tr("A rehearsal needs no plugin's code.") + u'\n');
    }
    auto *row = new FindingRow(blocksRun(finding) ? theme::Glyph{"error", Role::Failed}
                                                  : theme::Glyph{"warning", Role::Warning},
                               summary, whole);
    for (const Answer &fix : m_fixesFor(finding)) {
        QPushButton *button = makeListButton(fix.text, ButtonKind::Link);
        connect(button, &QPushButton::clicked, this, fix.chosen);
        row->addFix(button);
    }
    column->addWidget(row);
    row->show();
    connect(row, &FindingRow::foldChanged, this, &PreflightList::fitLines);
}

void PreflightList::postpone(const QString &reason)
{
    m_postponed = reason;
    showVerdict();
}

int PreflightList::countBlockers() const
{
    return int(std::ranges::count_if(m_findings, blocksRun)
               + std::ranges::count_if(m_secrets, [](const SecretRow &each) {
                     return !each.row->isHidden() && each.field->text().isEmpty();
                 }));
}

bool PreflightList::isClear() const
{
    return !m_postponed.isEmpty() || (m_isChecked && countBlockers() == 0);
}

void PreflightList::showVerdict()
{
    const bool isKnown = m_isChecked && m_postponed.isEmpty();
    const int blockers = countBlockers();
    const int warnings = int(m_findings.size() - std::ranges::count_if(m_findings, blocksRun));
    QStringList parts{blockers > 0 ? tr("%n blockers", nullptr, blockers) : tr("Nothing stands in the way.")};
    if (warnings > 0)
        parts.append(tr("%n warnings", nullptr, warnings));
    m_verdict->setText(isKnown                 ? parts.join(blockers > 0 ? separator : QStringLiteral(" "))
                       : m_postponed.isEmpty() ? tr("Checking…")
                                               : m_postponed);
    m_tile->setGlyph(!isKnown       ? theme::Glyph{"waiting"}
                     : blockers > 0 ? theme::Glyph{"error", Role::Failed}
                                    : theme::Glyph{"done", Role::Done});
    m_again->setVisible(isKnown && blockers > 0);
    fitLines();
}

void PreflightList::fitLines()
{
    QLayout *lines = m_scroll->widget()->layout();
    for (const FindingRow *row : m_scroll->findChildren<FindingRow *>())
        row->layout()->invalidate();
    for (QLayout *column :
         std::initializer_list<QLayout *>{m_blockerLines, m_secretLines, m_warningLines, lines})
        column->invalidate();
    const int room = width() - 9 * unit;
    const int wanted = lines->hasHeightForWidth() ? lines->heightForWidth(room) : lines->sizeHint().height();
    m_scroll->setFixedHeight(std::clamp(wanted, 0, m_mostHeight));
    layout()->invalidate();
    emit changed();
}

void PreflightList::setMostHeight(int height)
{
    m_mostHeight = height;
}

void PreflightList::resizeEvent(QResizeEvent *event)
{
    if (event->oldSize().width() != width())
        QMetaObject::invokeMethod(this, &PreflightList::fitLines, Qt::QueuedConnection);
}

QMap<QString, QString> PreflightList::typedSecrets() const
{
    QMap<QString, QString> values;
    for (auto secret = m_secrets.cbegin(); secret != m_secrets.cend(); ++secret) {
        if (!secret->row->isHidden() && !secret->field->text().isEmpty())
            values.insert(secret.key(), secret->field->text());
    }
    return values;
}

void PreflightList::focusEmptySecret()
{
    for (const SecretRow &secret : std::as_const(m_secrets)) {
        if (!secret.row->isHidden() && secret.field->text().isEmpty())
            return secret.field->setFocus();
    }
}

bool PreflightList::isForced() const
{
    return m_force->isChecked();
}

bool PreflightList::acceptsMovedCloud() const
{
    return m_movedCloud->isChecked();
}

} // namespace cyano::ui
