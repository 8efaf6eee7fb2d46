#include "ui/console/log/log_delegate.h"

#include "ui/common/theme/names.h"
#include "ui/console/log/log_model.h"
#include "ui/console/run/ansi.h"
#include "ui/console/run/run_words.h"

#include <QDateTime>
#include <QPainter>

namespace cyano::ui {

using theme::unit;

namespace {

// In characters.
constexpr int timeWidth = 12;
constexpr int operationWidth = 13;
constexpr int widestInstance = 26;
constexpr int widestMessage = 1000;

Role roleOf(const LogLine &line)
{
    if (line.level >= model::Level::Warning)
        return line.level == model::Level::Error ? Role::Failed : Role::Warning;
    return line.type != model::EventKind::Log || line.level == model::Level::Debug ? Role::SecondaryText
                                                                                   : Role::Text;
}

} // namespace

void LogDelegate::highlight(const QSet<QString> &instances, const QString &executionId, int task)
{
    m_instances = instances;
    m_executionId = executionId;
    m_task = task;
}

void LogDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const auto *model = static_cast<const LogModel *>(index.model());
    const LogLine &line = model->line(index.row());
    painter->save();
    const bool isSelected = option.state & QStyle::State_Selected;
    if (isSelected
        || (m_executionId.isEmpty() ? m_instances.contains(line.instanceId)
                                    : line.task == m_task && line.executionId == m_executionId)) {
        QColor tint = theme::color(Role::SelectedRow);
        tint.setAlphaF(isSelected ? 1 : 0.5F);
        painter->fillRect(option.rect, tint);
        painter->fillRect(option.rect.left(), option.rect.top(), 2, option.rect.height(),
                          theme::color(Role::Accent));
    }
    painter->setFont(theme::font(Font::Mono));
    const QFontMetricsF metrics(painter->font());
    const qreal character = metrics.horizontalAdvance(u'0');

    QRectF rest = option.rect.adjusted(4 * unit, 0, -2 * unit, 0);
    const auto write = [&](const QString &text, Role role, qreal width) {
        painter->setPen(theme::color(role));
        painter->drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextExpandTabs,
                          metrics.elidedText(text, Qt::ElideRight, std::min(width + 1, rest.width())));
        rest.setLeft(rest.left() + width);
    };
    const auto column = [&](const QString &text, Role role, int characters) {
        write(text, role, characters * character);
        rest.setLeft(rest.left() + 4 * unit);
    };
    column(QDateTime::fromMSecsSinceEpoch(line.time).toString(u"HH:mm:ss.zzz"), Role::SecondaryText,
           timeWidth);
    if (model->longestDeploymentId() > 0)
        column(line.deploymentId, Role::Function, std::min(model->longestDeploymentId(), widestInstance));
    const int instanceWidth = std::min(model->longestInstanceId(), widestInstance);
    column(theme::elidedName(line.instanceId, metrics, instanceWidth * character + 1), Role::Accent,
           instanceWidth);
    column(shortOperation(line.operation), Role::SecondaryText, operationWidth);

    const Role role = roleOf(line);
    if (line.level >= model::Level::Warning) {
        theme::paintIcon(*painter, QRectF(rest.left() - 4 * unit, rest.center().y() - 6, 12, 12),
                         role == Role::Failed ? QStringLiteral("error") : QStringLiteral("warning"),
                         theme::color(role));
    }
    for (const ColoredText &part : parseAnsi(line.message.left(widestMessage))) {
        const QString text = QString(part.text).replace(u'\t', u' ').remove(u'\r');
        if (rest.width() > 0)
            write(text, part.role.value_or(role), metrics.horizontalAdvance(text));
    }
    painter->restore();
}

} // namespace cyano::ui
