#pragma once

#include "ui/common/theme/icons.h"
#include "ui/console/run/pick.h"

#include <QListWidget>

namespace cyano::ui {

/// A row of a FactList. Without an icon it is a remark, or with only a title a caption.
struct Fact
{
    QString icon;
    Role role = Role::SecondaryText;
    QString title;
    QString detail;
    /// A few words at the right.
    QString aside;
    Pick pick;

    static Fact caption(const QString &text) { return {.title = text}; }
    static Fact remark(const QString &text) { return {.detail = text}; }
    bool operator==(const Fact &) const = default;
};

using Facts = QList<Fact>;

/// Adds a caption and its rows, of which only the first hundred are listed. With no rows it adds `ifNone`,
/// or if that is empty nothing at all.
void addSection(Facts &facts, const QString &caption, const Facts &rows, const QString &ifNone = {});

/// Rows under captions, each of which may lead to something else.
class FactList : public QListWidget
{
    Q_OBJECT

public:
    explicit FactList(const QString &accessibleName, QWidget *parent = nullptr);

    void setFacts(const Facts &facts);
    const Facts &facts() const { return m_facts; }
    /// Highlights the first such row, if there is one. Emits nothing.
    void highlight(const std::function<bool(const Fact &)> &matches);

signals:
    /// By a click or by Return.
    void picked(const cyano::ui::Pick &pick);

private:
    Facts m_facts;
};

} // namespace cyano::ui
