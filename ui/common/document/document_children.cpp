#include "ui/common/document/document.h"

#include "core/base/threads.h"
#include "core/blueprint/layout/expansion.h"
#include "core/blueprint/library/children.h"
#include "ui/common/document/snapshot_maker.h"
#include "ui/common/document/workspace.h"

// How a Document opens, fetches and goes to the children of its Components.

namespace cyano::ui {

void Document::setOpened(const QSet<QString> &opened)
{
    if (std::exchange(m_opened, opened) != opened)
        m_maker->requestLayout();
}

bool Document::reachChild(const QString &node)
{
    const QList<const dsl::Child *> trail = layout::childrenDownTo(*m_lastGood, *m_layout, node);
    if (trail.isEmpty())
        return false;
    const dsl::Child &child = *trail.last();
    if (child.blueprint)
        return true;
    library::ImportOptions options = m_workspace->importOptions();
    const QString url = child.reference.archive;
    if (child.code != u"child-not-fetched" || options.offline) {
        notify(child.problem);
        return false;
    }
    notify(tr("Downloading the blueprint of %1…").arg(node));
    if (m_downloading.contains(url))
        return false;
    m_downloading.insert(url);
    // The download stops once the answer has nobody left to go to.
    const auto wanted = std::make_shared<bool>();
    options.isCancelled = [wanted = std::weak_ptr(wanted)] { return wanted.expired(); };
    runInBackground(
        this, [reference = child.reference, options] { return library::findChild(reference, {}, options); },
        [this, node, url, wanted](const Result<library::ChildFile, dsl::ImportFailure> &found) {
            m_downloading.remove(url);
            if (!found)
                return notify(found.error().summary + u' ' + found.error().detail);
            m_opened.insert(node);
            recompile();
        });
    return false;
}

void Document::goToChild(const QString &node)
{
    if (!reachChild(node))
        return;
    QString parentPath = path();
    QList<ChildStep> trail;
    for (const dsl::Child *child : layout::childrenDownTo(*m_lastGood, *m_layout, node)) {
        trail.append({parentPath, child->name});
        parentPath = child->blueprint->document().file()->path();
    }
    const layout::Box &box = *m_layout->boxes.find(node);
    emit childRequested(parentPath, trail, box.childNodes < 0 ? box.ownName() : QString());
}

} // namespace cyano::ui
