#include "ui/console/fleet/agent_log_dialog.h"

#include "core/targets/fleet.h"
#include "ui/common/theme/widgets.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPointer>

namespace cyano::ui {

AgentLogDialog::AgentLogDialog(targets::Fleet *fleet, const agents::AgentStatus &agent, QWidget *parent)
    : FormDialog(tr("Agent's Log of %1").arg(agent.name()), tr("What scripts print is in the run's log."),
                 parent)
{
    auto *text = new QPlainTextEdit;
    text->setObjectName("agentLog");
    text->setAccessibleName(windowTitle());
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setFont(theme::font(Font::Mono));
    text->setMinimumHeight(80 * theme::unit);
    form()->addWidget(text);

    const auto load = [this, text, agent, source = QPointer(fleet)] {
        if (!source)
            return;
        text->clear();
        text->setPlaceholderText(tr("Reading…"));
        source->log(agent).then(this, [this, text](const Result<QString> &log) {
            text->setPlaceholderText(log ? tr("The log is empty.") : QString());
            if (!log)
                return refuse(log.error());
            banner()->hide();
            text->setPlainText(*log);
            text->moveCursor(QTextCursor::End);
        });
    };
    addButton(tr("Refresh"), load);
    load();
    resize(190 * theme::unit, 120 * theme::unit);
}

} // namespace cyano::ui
