#include "tests/ui/common/canvas/designer.h"

#include "tests/ui/support/canvas_points.h"
#include "tests/ui/support/palette_rows.h"

#include <QUndoStack>

namespace cyano::test {

QString blueprintWith(const QString &nodeTemplates, const QString &import)
{
    return "tosca_definitions_version: cloudify_dsl_1_4\nimports:\n  - cloudify/types/types.yaml\n"
           + (import.isEmpty() ? QString() : "  - " + import + u'\n') + "node_templates:" + nodeTemplates;
}

QString shopBlueprint()
{
    return blueprintWith(R"(
  # Faces the customers.
  host:
    type: cloudify.nodes.Compute
  app:
    type: cloudify.nodes.ApplicationModule
    relationships:
      - type: cloudify.relationships.contained_in
        target: host
      - type: cloudify.relationships.connected_to
        target: db
  db_host:
    type: cloudify.nodes.Compute
  db:
    type: cloudify.nodes.Database
    relationships:
      - type: cloudify.relationships.contained_in
        target: db_host
  cache:
    type: cloudify.nodes.Root
outputs:
  address:
    value: { get_attribute: [db, address] }
)");
}

Designer::Designer(const QString &text, const QMap<QString, QString> &others)
    : file(text, others), canvas(new ui::DesignCanvas(file.document())), palette(new ui::Palette(canvas))
{
    auto *layout = new QHBoxLayout(&window);
    layout->addWidget(palette);
    layout->addWidget(canvas, 1);
    QObject::connect(file.document(), &ui::Document::notified, &window,
                     [this](const QString &notice) { notices.append(notice); });
    QObject::connect(file.document(), &ui::Document::revealRequested, &window,
                     [this](const SourceRange &range) { revealed.append(range); });
    activate();
    settle();
}

void Designer::activate()
{
    QVERIFY(showWindow(&window, {1280, 800}));
    canvas->setFocus();
}

void Designer::settle() const
{
    QVERIFY(waitForSnapshot(file.document()));
}

void Designer::click(QPoint point, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(canvas->viewport(), Qt::LeftButton, modifiers, point);
    settle();
}

void Designer::clickNode(const QString &node, Qt::KeyboardModifiers modifiers)
{
    click(nodePoint(canvas, node), modifiers);
}

void Designer::doubleClick(QPoint point)
{
    click(point);
    QTest::mouseDClick(canvas->viewport(), Qt::LeftButton, {}, point);
}

void Designer::dragOnCanvas(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    drag(canvas->viewport(), from, to, modifiers);
    settle();
}

void Designer::dragType(const QString &type, QPoint to)
{
    QTRY_VERIFY_WITH_TIMEOUT(!revealType(palette, type).isNull(), patienceMs);
    drag(viewportOf(palette), revealType(palette, type),
         viewportOf(palette)->mapFromGlobal(canvas->viewport()->mapToGlobal(to)));
    settle();
}

void Designer::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    pressKey(key, modifiers);
    settle();
}

void Designer::type(const QString &text)
{
    typeText(text);
    settle();
}

void Designer::undo()
{
    file->undoStack()->undo();
    settle();
}

void Designer::replaceInSource(const QString &before, const QString &after)
{
    const int at = int(file->text().indexOf(before));
    QVERIFY(at >= 0 && file->type({at, at + int(before.size()), after}, &window));
    settle();
}

void Designer::hold(QPoint from, QPoint to)
{
    QTest::mousePress(canvas->viewport(), Qt::LeftButton, {}, from);
    moveMouse(canvas->viewport(), to, Qt::LeftButton);
    canvas->viewport()->repaint();
}

void Designer::release(QPoint at)
{
    QTest::mouseRelease(canvas->viewport(), Qt::LeftButton, {}, at);
    settle();
}

QPoint Designer::emptyPoint() const
{
    for (int y = 60; y < canvas->height(); y += 20) {
        for (int x = 130; x < canvas->width() - 130; x += 20) {
            const QRect room(x - 140, y - 70, 280, 140);
            const auto isNear = [&](const layout::Box &box) {
                return canvas->nodeRect(box.name).intersects(room);
            };
            if (std::ranges::none_of(canvas->picture().boxes, isNear) && canvas->hitAt({x, y}) == ui::Hit())
                return {x, y};
        }
    }
    qFatal("The canvas is full");
}

ui::Picker *Designer::picker() const
{
    const QList<ui::Picker *> pickers = canvas->findChildren<ui::Picker *>();
    const auto open = std::ranges::find_if(pickers, &QWidget::isVisible);
    return open == pickers.end() ? nullptr : *open;
}

const dsl::Node &Designer::node(const QString &name) const
{
    static const dsl::Node missing{.type = "no such node", .container = "no such node"};
    const dsl::Node *found = file->blueprint()->nodes.find(name);
    return found ? *found : missing;
}

QString Designer::relationships(const QString &name) const
{
    QStringList parts;
    for (const dsl::Relationship &relationship : node(name).relationships)
        parts.append(relationship.type.section(u'.', -1) + u' ' + relationship.target);
    return parts.join(", ");
}

QRectF Designer::rect(const QString &node) const
{
    const layout::Box *box = canvas->picture().boxes.find(node);
    return box ? box->rect : QRectF();
}

} // namespace cyano::test
