#pragma once

#include <QPointF>
#include <QString>

class QPainter;

namespace cyano::ui {

/// One drag, from the press to the release. Points are in the scene's coordinates.
/// Destroying a gesture removes its previews, so one that is not finished has changed nothing.
class Gesture
{
public:
    virtual ~Gesture() = default;

    virtual void move(QPointF point, Qt::KeyboardModifiers modifiers) = 0;
    /// Follows at least one move.
    virtual void finish() {}
    virtual void paint(QPainter &) const {}
    /// Whether the view follows a pointer that leaves it.
    virtual bool scrollsAtEdge() const { return true; }

    /// What letting go would do, or why it would not.
    const QString &hint() const { return m_hint; }
    bool isRefused() const { return m_refused; }

protected:
    void setHint(const QString &hint, bool refused = false)
    {
        m_hint = hint;
        m_refused = refused;
    }

private:
    QString m_hint;
    bool m_refused = false;
};

} // namespace cyano::ui
