#include "ui/common/installing/install_dialog.h"

#include "core/blueprint/library/plugin_install.h"
#include "ui/common/theme/advice.h"

#include <QBoxLayout>
#include <QDir>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

namespace cyano::ui {

namespace {

bool &startedOffline()
{
    static bool offline = false;
    return offline;
}

} // namespace

InstallDialog::InstallDialog(QStringList subjects, QWidget *parent)
    : QDialog(parent),
      m_subjects(std::move(subjects)),
      m_heading(new Label({}, Font::Strong)),
      m_text(new Label),
      m_progress(new QProgressBar),
      m_log(new QPlainTextEdit),
      m_useReady(new QPushButton(tr("Use a &Ready Environment…"))),
      m_cancel(new QPushButton(tr("Cancel"))),
      m_go(new QPushButton(tr("&Install")))
{
    using theme::unit;
    setWindowTitle(tr("Install Plugins' Code"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setRange(0, 0);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_log->setReadOnly(true);
    m_log->setFont(theme::font(Font::Mono));
    m_log->setTabChangesFocus(true);
    m_log->setAccessibleName(tr("Details"));
    m_log->hide();
    m_useReady->setToolTip(
        tr("Choose a virtual environment that has cloudify-common and what the plugin needs"));
    m_useReady->setAutoDefault(false);
    m_cancel->setAutoDefault(false);
    m_go->setDefault(true);

    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(2 * unit);
    buttons->addWidget(m_useReady);
    buttons->addStretch();
    buttons->addWidget(m_cancel);
    buttons->addWidget(m_go);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(5 * unit, 5 * unit, 5 * unit, 4 * unit);
    column->setSpacing(3 * unit);
    column->addWidget(m_heading);
    column->addWidget(m_text, 1);
    column->addWidget(m_progress);
    column->addWidget(m_log, 1);
    column->addLayout(buttons);

    connect(m_cancel, &QPushButton::clicked, this, &InstallDialog::reject);
    connect(m_go, &QPushButton::clicked, this,
            [this] { m_stage == Stage::Installed ? accept() : install({}); });
    connect(m_useReady, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Choose a Python Environment"), QDir::homePath(),
                     [this](const QString &folder) { install(folder); });
    });
    enter(Stage::Asking, tr("Install the code?"),
          library::describeInstalling(m_subjects, startedOffline()).join(u"\n\n"));
    constexpr int usualWidth = 165 * unit;
    resize(usualWidth, std::max(80 * unit, column->totalHeightForWidth(usualWidth)));
}

InstallDialog::~InstallDialog()
{
    *m_isCancelled = true;
}

QList<Answer> InstallDialog::answersTo(const Diagnostics &findings, QWidget *parent,
                                       const std::function<void()> &installed)
{
    const QStringList subjects = library::subjectsToInstall(findings);
    if (subjects.isEmpty())
        return {};
    return {{tr("Install Code…"), [=] {
                 auto *dialog = new InstallDialog(subjects, parent);
                 connect(dialog, &QDialog::accepted, parent, installed);
                 dialog->open();
             }}};
}

void InstallDialog::setOffline(bool offline)
{
    startedOffline() = offline;
}

void InstallDialog::reject()
{
    if (m_stage != Stage::Installing)
        return done(m_stage == Stage::Installed ? Accepted : Rejected);
    *m_isCancelled = true;
    m_heading->setText(tr("Cancelling…"));
}

void InstallDialog::enter(Stage stage, const QString &heading, const QString &text)
{
    m_stage = stage;
    m_heading->setText(heading);
    m_text->setText(inWindowWords(text));
    m_text->setVisible(!text.isEmpty());
    setAccessibleDescription(heading + u' ' + text);
    m_progress->setVisible(stage == Stage::Installing);
    m_useReady->setVisible(stage == Stage::Asking);
    m_cancel->setVisible(stage != Stage::Installed);
    m_go->setVisible(stage != Stage::Installing);
    (stage == Stage::Installing ? m_cancel : m_go)->setFocus();
}

void InstallDialog::install(const QString &python)
{
    enter(Stage::Installing, tr("Installing…"), {});
    m_log->clear();
    m_log->show();
    const library::InstallOptions options{
        .python = python,
        .offline = startedOffline(),
        .isCancelled = [isCancelled = m_isCancelled] { return isCancelled->load(); },
        .onProgress =
            [this, here = m_inbox.address()](const QString &line) {
                here.post([this, line] { m_log->appendPlainText(line); });
            }};
    inBackground([subjects = m_subjects, options] {
        return library::installEnvironments(subjects, options);
    }).then(this, [this](const Result<QStringList> &notes) { finish(notes); });
}

void InstallDialog::finish(const Result<QStringList> &notes)
{
    if (*m_isCancelled)
        return done(Rejected);
    if (notes && notes->isEmpty())
        return accept();
    // Progress that is still on its way comes first.
    m_inbox.address().post([this, notes] {
        m_log->setPlainText(inWindowWords(notes ? notes->join(u"\n\n") : notes.error()));
        m_go->setText(notes ? tr("Close") : tr("&Try Again"));
        if (notes)
            enter(Stage::Installed, tr("The code is installed."), {});
        else
            enter(Stage::Asking, tr("The code could not be installed."), {});
    });
}

} // namespace cyano::ui
