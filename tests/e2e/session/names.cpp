#include "tests/e2e/session/names.h"

#include <QAccessible>
#include <QComboBox>
#include <QMetaEnum>

namespace cyano::test {

namespace {

struct Control
{
    QString role;
    QString name;
    QString path;
};

bool isControl(QAccessibleInterface *item)
{
    using enum QAccessible::Role;
    const auto *widget = qobject_cast<QWidget *>(item->object());
    // The parts of a combo box go by its name, and a Qt Quick page hands the focus to its items.
    if (widget && (qobject_cast<QComboBox *>(widget->parent()) || widget->inherits("QQuickWidget")))
        return false;
    static const QSet<QAccessible::Role> roles{
        Button,   ButtonMenu, ButtonDropDown, CheckBox,    RadioButton, ComboBox,
        SpinBox,  Slider,     EditableText,   List,        Tree,        Table,
        ListItem, PageTab,    Link,           ProgressBar, Dialog};
    return roles.contains(item->role())
           || (widget && widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy());
}

QString nameOf(QAccessibleInterface *item)
{
    for (const auto &[label, relation] : item->relations(QAccessible::Label))
        return label->text(QAccessible::Name);
    // On Linux, Qt gives a combo box's value as its name.
    const auto *box = qobject_cast<QComboBox *>(item->object());
    return box ? box->accessibleName() : item->text(QAccessible::Name);
}

void collect(QAccessibleInterface *item, QString path, QList<Control> &controls)
{
    if (!item || !item->isValid() || item->state().invisible)
        return;
    const QString role = QLatin1StringView(QMetaEnum::fromType<QAccessible::Role>().valueToKey(item->role()));
    path += u'/' + (item->object() ? QLatin1StringView(item->object()->metaObject()->className()) : role);
    if (isControl(item))
        controls.append({role, nameOf(item).trimmed(), path});
    for (int i = 0; i < item->childCount() && item->role() != QAccessible::ComboBox; ++i)
        collect(item->child(i), path, controls);
}

QList<Control> collect(QWidget *window)
{
    QList<Control> controls;
    collect(QAccessible::queryAccessibleInterface(window), {}, controls);
    return controls;
}

} // namespace

QStringList controlsOf(QWidget *window)
{
    QStringList found;
    for (const Control &control : collect(window))
        found.append(control.role + ": " + control.name);
    return found;
}

QStringList namelessControlsOf(QWidget *window)
{
    QStringList found;
    for (const Control &control : collect(window)) {
        if (control.name.isEmpty())
            found.append(control.role + " without a name at " + control.path);
    }
    return found;
}

} // namespace cyano::test
