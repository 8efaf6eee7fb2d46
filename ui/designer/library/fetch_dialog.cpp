#include "ui/designer/library/fetch_dialog.h"

#include "ui/common/theme/advice.h"
#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace cyano::ui {

FetchDialog::FetchDialog(const library::NeedsRequest &request, QWidget *parent)
    : FetchDialog(request, [request] { return library::findNeeds(request); }, parent)
{
}

FetchDialog::FetchDialog(const library::CatalogueRelease &release, QWidget *parent)
    : FetchDialog({}, [release = &release] { return library::needsOf(*release); }, parent)
{
}

FetchDialog::FetchDialog(library::NeedsRequest request, Survey survey, QWidget *parent)
    : QDialog(parent),
      m_request(std::move(request)),
      m_survey(std::move(survey)),
      m_heading(new Label({}, Font::Strong)),
      m_text(new Label),
      m_progress(new QProgressBar),
      m_other(new QPushButton(tr("&Add from Another Source…"))),
      m_cancel(new QPushButton),
      m_go(new QPushButton)
{
    setWindowTitle(tr("Get Plugins"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_heading->setWordWrap(true);
    m_text->setWordWrap(true);
    m_text->setAlignment(Qt::AlignTop);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_other->setAutoDefault(false);
    m_cancel->setAutoDefault(false);
    m_go->setDefault(true);

    auto *scroll = new QScrollArea;
    scroll->setWidget(m_text);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setAccessibleName(tr("Details"));
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(2 * theme::unit);
    buttons->addWidget(m_other);
    buttons->addStretch();
    buttons->addWidget(m_cancel);
    buttons->addWidget(m_go);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(5 * theme::unit, 5 * theme::unit, 5 * theme::unit, 4 * theme::unit);
    layout->setSpacing(3 * theme::unit);
    layout->addWidget(m_heading);
    layout->addWidget(m_progress);
    layout->addWidget(scroll, 1);
    layout->addLayout(buttons);
    resize(660, 320);

    connect(m_cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_go, &QPushButton::clicked, this, [this] { std::exchange(m_action, {})(); });
    connect(m_other, &QPushButton::clicked, this, [this] {
        reject();
        emit otherSourceWanted();
    });
    this->survey();
}

FetchDialog::~FetchDialog()
{
    *m_cancelled = true;
}

void FetchDialog::done(int result)
{
    *m_cancelled = true;
    // What arrived just now would otherwise go unnoticed.
    if (result == Rejected && m_progress->isVisible())
        emit libraryChanged();
    QDialog::done(result);
}

void FetchDialog::survey()
{
    showBusy(tr("Looking at what is needed…"));
    runInBackground(this, m_survey, [this](const library::PluginNeeds &needs) { ask(needs); });
}

void FetchDialog::ask(const library::PluginNeeds &needs)
{
    if (needs.fetches.isEmpty() || m_request.imports.offline)
        return fetch(needs);
    QStringList downloads;
    for (const library::Fetch &download : needs.fetches)
        downloads.append(download.describe());
    showText(
        tr("Download %n plugin(s)?", nullptr, int(downloads.size())),
        downloads
            + QStringList{tr("Nothing is run. A plugin's code is installed when a deployment first needs "
                             "it, and you are asked then.")}
            + needs.notes + needs.problems);
    m_notesShown += needs.notes;
    offer(tr("&Download"), [this, needs] { fetch(needs); });
}

void FetchDialog::fetch(const library::PluginNeeds &needs)
{
    showBusy(tr("Getting the plugins…"));
    const Inbox::Address here = m_inbox.address();
    const library::FetchProgress progress{
        .isCancelled = [cancelled = m_cancelled] { return cancelled->load(); },
        .onStep =
            [this, here](const QString &step, int before, int all) {
                here.post([=, this] {
                    m_text->setText(step);
                    m_progress->setRange(0, all > 1 ? all : 0);
                    m_progress->setValue(before);
                });
            },
        .onAdded = [this, here] { here.post([this] { emit libraryChanged(); }); }};
    runInBackground(
        this,
        [needs, request = m_request, progress] { return library::fetchPlugins(needs, request, progress); },
        [this](const library::FetchReport &outcome) { report(outcome); });
}

void FetchDialog::report(const library::FetchReport &report)
{
    emit libraryChanged();
    if (report.further && report.problems.isEmpty())
        return ask(*report.further);
    QStringList notes = report.notes;
    notes.removeIf([this](const QString &note) { return m_notesShown.contains(note); });
    if (report.problems.isEmpty() && notes.isEmpty())
        return accept();
    showText(report.problems.isEmpty() ? tr("The plugins are in the library.")
                                       : tr("Some plugins could not be added."),
             report.problems + report.done + notes);
    m_cancel->setText(tr("Close"));
    m_cancel->setFocus();
    if (!report.problems.isEmpty()) {
        m_other->show();
        offer(tr("&Try Again"), [this] { survey(); });
    }
}

void FetchDialog::showBusy(const QString &heading)
{
    m_cancel->setText(tr("Cancel"));
    m_cancel->setFocus();
    showText(heading, {});
    m_progress->setRange(0, 0);
    m_progress->show();
}

void FetchDialog::showText(const QString &heading, const QStringList &paragraphs)
{
    m_heading->setText(heading);
    m_text->setText(inWindowWords(paragraphs.join(u"\n\n")));
    setAccessibleDescription(heading + u' ' + m_text->text());
    m_progress->hide();
    m_other->hide();
    m_go->hide();
}

void FetchDialog::offer(const QString &text, const std::function<void()> &action)
{
    m_action = action;
    m_go->setText(text);
    m_go->show();
    m_go->setFocus();
}

} // namespace cyano::ui
