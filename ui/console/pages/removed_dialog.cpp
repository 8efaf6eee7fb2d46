#include "ui/console/pages/removed_dialog.h"

#include "ui/common/theme/prompts.h"
#include "ui/common/theme/two_line_delegate.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/run/ansi.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDesktopServices>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cyano::ui {

using model::RemovedDeployment;
using theme::unit;

namespace {

QPlainTextEdit *makeText(const QString &name, const QString &accessibleName)
{
    auto *text = new QPlainTextEdit;
    text->setObjectName(name);
    text->setAccessibleName(accessibleName);
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->setFont(theme::font(Font::Mono));
    return text;
}

} // namespace

RemovedDialog::RemovedDialog(targets::Target *target, QWidget *parent)
    : QDialog(parent),
      m_target(target),
      m_banner(new Banner),
      m_empty(
          new EmptyState({"delete"}, tr("No deployment has been removed lately. The log and the work folder "
                                        "of one that is stay here for 30 days."))),
      m_content(new QWidget),
      m_list(new QListWidget),
      m_leftovers(makeText("leftovers", tr("What may remain"))),
      m_log(makeText("removedLog", tr("Log"))),
      m_leftoversCaption(new Label(tr("What may remain"), Font::Body, Role::Warning))
{
    setWindowTitle(tr("Removed Deployments"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setObjectName("removedList");
    m_list->setAccessibleName(windowTitle());
    m_list->setItemDelegate(new TwoLineDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedWidth(64 * unit);

    auto *details = new QVBoxLayout;
    details->addWidget(m_leftoversCaption);
    details->addWidget(m_leftovers, 1);
    details->addWidget(new Label(tr("Log"), Font::Body, Role::SecondaryText));
    details->addWidget(m_log, 3);
    m_earlier = new QPushButton(tr("Show Earlier Lines"));
    m_earlier->setAutoDefault(false);
    setButtonKind(m_earlier, ButtonKind::Link);
    details->addWidget(m_earlier, 0, Qt::AlignLeft);
    connect(m_earlier, &QPushButton::clicked, this, [this] { loadLog(4 * m_mostLines); });
    auto *row = new QHBoxLayout(m_content);
    row->setContentsMargins({});
    row->setSpacing(3 * unit);
    row->addWidget(m_list);
    row->addLayout(details, 1);

    auto *column = new QVBoxLayout(this);
    column->addWidget(m_banner);
    column->addWidget(m_content, 1);
    column->addWidget(m_empty, 1);
    column->addWidget(makeButtons());
    m_empty->hide();
    resize(QSize(240 * unit, 140 * unit).boundedTo(parent->window()->size()));

    connect(m_list, &QListWidget::currentRowChanged, this, &RemovedDialog::showCurrent);
    connect(target, &QObject::destroyed, this, &QDialog::reject);
    showCurrent();
    reload();
}

QWidget *RemovedDialog::makeButtons()
{
    auto *buttons = new QWidget;
    auto *row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    const auto add = [&](const QString &text, const std::function<void()> &pressed) {
        auto *button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, pressed);
        row->addWidget(button);
        return button;
    };
    m_openFolder = add(tr("Open Work Folder"),
                       [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(current().workFolder)); });
    m_purge = add(tr("Purge"), [this] { confirmPurge(); });
    row->addStretch();
    add(tr("Close"), [this] { reject(); });
    return buttons;
}

RemovedDeployment RemovedDialog::current() const
{
    return m_removed.value(m_list->currentRow());
}

void RemovedDialog::reload()
{
    m_target->deployments().removed().then(this, [this](const Result<QList<RemovedDeployment>> &removed) {
        removed ? m_banner->hide() : m_banner->showMessage(Role::Failed, removed.error());
        m_list->clear();
        m_removed = removed ? *removed : QList<RemovedDeployment>();
        showList();
    });
}

void RemovedDialog::showList()
{
    for (const RemovedDeployment &removed : std::as_const(m_removed)) {
        const bool isClean = removed.leftovers.isEmpty();
        auto *item = new QListWidgetItem(isClean ? theme::icon("delete", Role::SecondaryText)
                                                 : theme::icon("warning", Role::Warning),
                                         removed.deployment.id, m_list);
        const QString age = ageText(QDateTime::currentMSecsSinceEpoch() - removed.removedAt);
        item->setData(TwoLineDelegate::DetailRole,
                      (isClean ? tr("Removed %1") : tr("Removed %1, with leftovers")).arg(age));
        item->setToolTip(theme::plainToolTip(removed.deployment.blueprintPath));
    }
    m_content->setVisible(!m_removed.isEmpty());
    m_empty->setVisible(m_removed.isEmpty() && m_banner->isHidden());
    m_list->setCurrentRow(0);
    showCurrent();
}

void RemovedDialog::showCurrent()
{
    const RemovedDeployment removed = current();
    const QString key = removed.deployment.key;
    m_leftovers->setPlainText(removed.leftovers.join(u'\n'));
    m_leftovers->setVisible(!removed.leftovers.isEmpty());
    m_leftoversCaption->setVisible(!removed.leftovers.isEmpty());
    m_openFolder->setEnabled(!removed.workFolder.isEmpty());
    m_purge->setEnabled(!key.isEmpty());
    m_log->clear();
    m_earlier->hide();
    constexpr int usualLines = 2000;
    if (!key.isEmpty())
        loadLog(usualLines);
}

void RemovedDialog::loadLog(int mostLines)
{
    const model::RemovedDeployment removed = current();
    const QString key = removed.deployment.key;
    m_mostLines = mostLines;
    m_target->runs()
        .events(
            {.deploymentId = removed.deployment.id, .limit = mostLines, .newest = true, .removedKey = key})
        .then(this, [this, key, mostLines](const Result<QList<model::Event>> &events) {
            if (!events)
                m_banner->showMessage(Role::Failed, events.error());
            else if (key == current().deployment.key)
                showLog(*events, events->size() < mostLines);
        });
}

void RemovedDialog::showLog(const QList<model::Event> &events, bool isWhole)
{
    QStringList lines;
    m_earlier->setVisible(!isWhole);
    if (!isWhole)
        lines.append(QStringLiteral("…"));
    for (const model::Event &event : events) {
        QString line = QDateTime::fromMSecsSinceEpoch(event.time).toString("yyyy-MM-dd HH:mm:ss ");
        if (!event.instanceId.isEmpty())
            line += u'[' + event.instanceId + u' ' + event.operation.section(u'.', -1) + "] ";
        lines.append(line + stripAnsi(event.message));
    }
    m_log->setPlainText(lines.join(u'\n'));
    m_log->moveCursor(QTextCursor::End);
}

void RemovedDialog::confirmPurge()
{
    const RemovedDeployment removed = current();
    const auto purge = [this, key = removed.deployment.key] {
        m_target->deployments().purge(key).then(this, [this](const Result<> &purged) {
            purged ? reload() : m_banner->showMessage(Role::Failed, purged.error());
        });
    };
    ask(this, tr("Purge %1?").arg(removed.deployment.id),
        removed.leftovers.isEmpty()
            ? tr("Its log and its work folder are deleted for good.")
            : tr("Its log, its work folder and the only record of what it left behind are deleted for good."),
        {{tr("Purge"), purge, ButtonKind::Danger}});
}

} // namespace cyano::ui
