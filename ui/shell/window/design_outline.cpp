#include "ui/shell/window/design_outline.h"

#include "ui/common/canvas/design_canvas.h"
#include "ui/common/document/document.h"

namespace cyano::ui {

namespace {

QList<DefinitionId> idsOfSelection(const Selection &selection)
{
    QList<DefinitionId> ids;
    for (const QString &node : selection.nodes)
        ids.append({nodesSection, node});
    if (!selection.definition.isNull())
        ids.append(selection.definition);
    return ids;
}

Selection selectionOfIds(const QList<DefinitionId> &ids)
{
    Selection selection;
    for (const DefinitionId &id : ids) {
        if (id.section == nodesSection)
            selection.nodes.append(id.name);
        else if (id.section != filesSection)
            selection.definition = id;
    }
    return selection;
}

} // namespace

Outline *makeDesignOutline(Document *document, DesignCanvas *canvas)
{
    auto *outline = new Outline;
    outline->setBlueprint(document->blueprint());
    QObject::connect(document, &Document::snapshotChanged, outline,
                     [document, outline] { outline->setBlueprint(document->blueprint()); });
    QObject::connect(document, &Document::selectionChanged, outline, [document, outline](QObject *origin) {
        if (origin != outline)
            outline->setSelected(idsOfSelection(document->selection()));
    });
    QObject::connect(outline, &Outline::selected, document,
                     [document, outline](const QList<DefinitionId> &ids) {
                         document->select(selectionOfIds(ids), outline);
                     });
    QObject::connect(outline, &Outline::activated, document, [document, canvas](const DefinitionId &id) {
        if (id.section == nodesSection) {
            canvas->centreOnNode(id.name);
            canvas->setFocus();
        } else if (id.section == filesSection) {
            document->openFile(id.name);
        } else {
            document->reveal(placeOf(*document->blueprint(), id));
        }
    });
    return outline;
}

} // namespace cyano::ui
