#include "ui/shell/window/findables.h"

#include "core/base/threads.h"
#include "core/base/tr.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/canvas/type_catalog.h"
#include "ui/common/document/document.h"
#include "ui/common/outline/outline_entries.h"
#include "ui/shell/window/design_page.h"
#include "ui/shell/window/file_tree.h"

#include <QDir>

namespace cyano::ui {

namespace {

void goToFound(const Views &views, const DefinitionId &id)
{
    if (id.section == filesSection) {
        views.document->openFile(id.name);
    } else if (id.section == nodesSection) {
        views.document->select({.nodes = {id.name}});
        views.canvas->centreOnNode(id.name);
        views.canvas->setFocus();
    } else {
        views.document->reveal(placeOf(*views.document->blueprint(), id));
        views.document->select({.definition = id});
    }
}

} // namespace

QList<Findable> blueprintFindables(DesignPage *page)
{
    const Views views = page->views();
    if (!views.document)
        return {};
    const OutlineEntries outline = outlineOf(*views.document->blueprint());
    const QDir folder = QFileInfo(views.document->path()).dir();
    QList<Findable> found;
    const auto add = [&](OutlinePart part, const QString &kind) {
        for (const OutlineEntry &entry : outline.at(int(part))) {
            const theme::Glyph glyph = entry.glyph();
            const QString detail = !entry.type.isEmpty()         ? entry.type
                                   : entry.path.startsWith(u':') ? Tr::tr("Built in")
                                                                 : folder.relativeFilePath(entry.path);
            found.append(
                {theme::icon(glyph.icon, glyph.role), entry.text(), detail, kind, [page, id = entry.id] {
                     if (page->views().document)
                         goToFound(page->views(), id);
                 }});
        }
    };
    add(OutlinePart::Nodes, Tr::tr("Node"));
    add(OutlinePart::Inputs, Tr::tr("Input"));
    add(OutlinePart::Outputs, Tr::tr("Output"));
    add(OutlinePart::Capabilities, Tr::tr("Capability"));
    for (const TypeEntry &entry : views.canvas->catalog()->entries()) {
        if (entry.kind == TypeEntry::Kind::Older)
            continue;
        found.append({theme::icon(entry.glyph.icon, entry.glyph.role), entry.title, entry.type, Tr::tr("Add"),
                      [page, type = entry.type] {
                          if (DesignCanvas *canvas = page->views().canvas) {
                              canvas->addNode(type);
                              canvas->setFocus();
                          }
                      }});
    }
    add(OutlinePart::Files, Tr::tr("File"));
    add(OutlinePart::Types, Tr::tr("Type"));
    return found;
}

void findFolderFiles(DesignPage *page, const Finder::Found &found)
{
    const Document *document = page->views().document;
    if (!document)
        return;
    const QString folder = QFileInfo(document->path()).path();
    QSet<QString> listed;
    for (const dsl::BlueprintFile &file : document->blueprint()->files)
        listed.insert(file.document->file()->path());
    runInBackground(
        page, [folder] { return filesBelow(folder); },
        [page, folder, listed, found](const QStringList &paths) {
            QList<Findable> files;
            for (const QString &path : paths) {
                if (!listed.contains(path)) {
                    files.append({theme::icon(iconOfFile(path)), path.section(u'/', -1),
                                  QDir(folder).relativeFilePath(path), Tr::tr("File"),
                                  [page, path] { page->openFromFolder(path); }});
                }
            }
            found(files);
        });
}

} // namespace cyano::ui
