#include "ui/shell/window/welcome_page.h"

#include "qml/quick_page.h"
#include "qml/welcome.h"
#include "ui/common/document/file_names.h"
#include "ui/shell/help/manual_window.h"
#include "ui/shell/window/files.h"
#include "ui/shell/window/settings.h"
#include "ui/shell/window/starters.h"

#include <QBoxLayout>
#include <QDir>

namespace cyano::ui {

WelcomePage::WelcomePage(Files *files, const Settings *settings, QWidget *parent)
    : QWidget(parent), m_settings(settings), m_welcome(new Welcome(this))
{
    (new QVBoxLayout(this))->setContentsMargins({});
    // Queued, so that the page is not rebuilt or hidden inside its own handler.
    connect(m_welcome, &Welcome::newChosen, files, &Files::createBlueprint, Qt::QueuedConnection);
    connect(m_welcome, &Welcome::openChosen, files, &Files::chooseAndOpen, Qt::QueuedConnection);
    connect(m_welcome, &Welcome::recentFileChosen, files, &Files::open, Qt::QueuedConnection);
    connect(m_welcome, &Welcome::exampleChosen, files, &Files::openExample, Qt::QueuedConnection);
    connect(m_welcome, &Welcome::tutorialChosen, this,
            [this] { ManualWindow::showFor(window(), "tutorial.md"); });
}

WelcomePage::~WelcomePage() = default;

void WelcomePage::showEvent(QShowEvent *)
{
    const auto entry = [](const QString &title, const QString &detail, const QString &path,
                          const QString &icon) {
        return QVariantMap{{"title", title}, {"detail", detail}, {"path", path}, {"icon", icon}};
    };
    QVariantList recent;
    const QStringList paths = m_settings->recentFiles();
    for (const QString &path : paths) {
        const QFileInfo file(path);
        recent.append(entry(distinctName(path, paths, 1).replace(u'/', " / "), friendlyPath(file.path()),
                            path, "file"));
    }
    QVariantList builtIn;
    // Those that need no cloud come first.
    QList<Starter> offered = examples();
    auto rest = offered.begin();
    for (const QString &folder : QStringList{"/hello", "/ordering", "/components"}) {
        rest = std::stable_partition(rest, offered.end(),
                                     [&](const Starter &example) { return example.folder.endsWith(folder); });
    }
    for (const Starter &example : std::as_const(offered))
        builtIn.append(entry(example.title, example.detail, example.folder, example.icon));
    m_welcome->setEntries(recent, builtIn);

    if (!m_page) {
        m_page.reset(makeQuickPage("WelcomePage", {{"welcome", QVariant::fromValue(m_welcome)}}));
        layout()->addWidget(m_page.get());
        m_page->show();
    }
    m_page->setFocus();
}

} // namespace cyano::ui
