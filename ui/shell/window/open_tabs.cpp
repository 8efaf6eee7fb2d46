#include "ui/shell/window/open_tabs.h"

#include "core/base/home.h"
#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"
#include "ui/common/source/source_view.h"
#include "ui/shell/window/design_page.h"
#include "ui/shell/window/settings.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace cyano::ui {

namespace {
constexpr int tabsVersion = 1;
constexpr int tabsSettleMs = 1000;
const QString tabsKey = QStringLiteral("openTabs");
} // namespace

OpenTabs::OpenTabs(Workspace *workspace, DesignPage *page, Settings *settings, QObject *parent)
    : QObject(parent),
      m_workspace(workspace),
      m_page(page),
      m_settings(settings),
      m_lock(homePath() + "/tabs.lock")
{
    // Only a dead owner makes it stale, never its age.
    m_lock.setStaleLockTime(0);
    m_settled.setSingleShot(true);
    m_settled.setInterval(tabsSettleMs);
    // Stored as they change, so that a crash keeps them too.
    connect(&m_settled, &QTimer::timeout, this, [this] { store(current()); });
    const auto changed = [this] { m_settled.start(); };
    connect(workspace, &Workspace::opened, this, [this, changed](const TextDocument *document) {
        connect(document, &TextDocument::pathChanged, this, changed);
        changed();
    });
    connect(workspace, &Workspace::aboutToClose, this, changed);
    connect(workspace, &Workspace::activeChanged, this, changed);
    connect(page, &DesignPage::sourceTabChanged, this, changed);
}

bool OpenTabs::takeLock()
{
    return m_lock.isLocked() || (ensureHome() && m_lock.tryLock());
}

QJsonObject OpenTabs::current() const
{
    QJsonArray blueprints;
    for (const Document *blueprint : m_workspace->blueprints()) {
        const SourceView *source = m_page->viewsOf(blueprint).source;
        blueprints.append(QJsonObject{{"path", blueprint->path()},
                                      {"sources", QJsonArray::fromStringList(source->openPaths())},
                                      {"source", source->currentDocument()->path()},
                                      {"active", blueprint == m_workspace->active()}});
    }
    return {{"version", tabsVersion}, {"blueprints", blueprints}};
}

void OpenTabs::store(const QJsonObject &tabs)
{
    // A second window with nothing open does not wipe out the tabs of the first.
    if (m_isFinished || (!m_lock.isLocked() && tabs[u"blueprints"].toArray().isEmpty()) || !takeLock())
        return;
    m_settings->setValue(tabsKey, QString::fromUtf8(QJsonDocument(tabs).toJson(QJsonDocument::Compact)));
    m_settings->sync();
}

void OpenTabs::finish(const QJsonObject &tabs)
{
    store(tabs);
    m_isFinished = true;
    m_lock.unlock();
}

QStringList OpenTabs::restore()
{
    if (!takeLock())
        return {};
    const QJsonObject tabs = QJsonDocument::fromJson(m_settings->value(tabsKey).toString().toUtf8()).object();
    if (tabs[u"version"].toInt() != tabsVersion)
        return {};
    // Until the window has settled, so that a file that brings it down cannot do so at every start.
    store({});

    QStringList lost;
    Document *active = nullptr;
    const QJsonArray blueprints = tabs[u"blueprints"].toArray();
    for (const auto &value : blueprints) {
        const QJsonObject tab = value.toObject();
        const Result<Document *> blueprint = m_workspace->openBlueprint(tab[u"path"].toString());
        if (!blueprint) {
            lost.append(tab[u"path"].toString());
            continue;
        }
        m_workspace->setActive(*blueprint);
        if (tab[u"active"].toBool())
            active = *blueprint;
        SourceView *source = m_page->viewsOf(*blueprint).source;
        for (const QString &path : tab[u"sources"].toVariant().toStringList()) {
            if (!QFileInfo(path).isFile() || !source->openFile(path))
                lost.append(path);
        }
        const QString front = tab[u"source"].toString();
        source->openFile(source->openPaths().contains(front) ? front : (*blueprint)->path());
    }
    if (active)
        m_workspace->setActive(active);
    return lost;
}

} // namespace cyano::ui
