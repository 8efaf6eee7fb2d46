#pragma once

#include "ui/common/canvas/hit.h"

#include <QAccessible>

namespace cyano::ui {

class CanvasItem;
class CanvasView;

/// A node, a relationship or a group, as assistive tools see it. It holds only a name and asks the scene for
/// the rest, so it stays true from one picture to the next. The view must outlive it.
class AccessibleItem : public QAccessibleInterface, public QAccessibleActionInterface
{
public:
    AccessibleItem(CanvasView *view, Hit subject) : m_view(view), m_subject(std::move(subject)) {}

    bool isValid() const override { return item() != nullptr; }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override;
    QAccessibleInterface *parent() const override;
    int childCount() const override { return 0; }
    QAccessibleInterface *child(int) const override { return nullptr; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }

    QString text(QAccessible::Text kind) const override;
    void setText(QAccessible::Text, const QString &) override {}
    QRect rect() const override;
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    QAccessible::State state() const override;
    void *interface_cast(QAccessible::InterfaceType type) override;

    QStringList actionNames() const override;
    void doAction(const QString &name) override;
    QStringList keyBindingsForAction(const QString &) const override { return {}; }

private:
    const CanvasItem *item() const;
    QRect viewportRect() const;

    CanvasView *m_view;
    Hit m_subject;
};

/// What the keys act from: the relationship, node or group that was selected last.
Hit focusOf(const Selection &selection);

} // namespace cyano::ui
