#include "core/base/tr.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/passes.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace cyano::dsl {

namespace {

/// Labels and schedules are set when a deployment is made, before any attribute exists.
void refuseAttribute(Context &context, const Value &value)
{
    if (value.contains("get_attribute")) {
        context.reporter.error(
            "invalid-function", value.range(),
            Tr::tr("get_attribute cannot be used here: this value is needed before anything runs."));
    }
}

Value readLabels(Context &context, const Entry &section, bool allowFunctions)
{
    ValueMap labels;
    for (const Entry &label : namedEntries(context, section)) {
        const Fields fields(context, label, {"values"});
        fields.require("values");
        const Value values = fields.get("values", Value::Kind::List);
        for (const Value &value : values.list()) {
            if (allowFunctions && value.isMap()) {
                refuseAttribute(context, value);
            } else if (!value.isString()) {
                Diagnostic &error =
                    context.reporter.error("wrong-kind", value.range(),
                                           Tr::tr("Each item of '%1' must be text, but this is %2.")
                                               .arg(label.name, describe(value)));
                if (value.isScalar())
                    offerQuotes(error, value.range());
            }
        }
        labels.insert({label.name, values, label.keyRange});
    }
    return labels;
}

void checkInterval(Context &context, const Value &interval, const QString &text)
{
    static const QRegularExpression form(
        R"(^\d+ ?(sec|second|min|minute|h|hour|d|day|w|week|mo|month|y|year)s? ?$)");
    if (!form.match(text).hasMatch()) {
        context.reporter.error("invalid-schedule", interval.range(),
                               Tr::tr("'%1' is not a length of time.").arg(text),
                               Tr::tr("Write it like '30 min', '2 weeks' or '1d'."));
    }
}

/// A time from now stays as written; any other becomes UTC.
Value readTime(Context &context, const Value &time, const Value &zoneName)
{
    const QString &text = time.string();
    if (text.startsWith(u'+')) {
        for (const QString &part : text.split(u'+', Qt::SkipEmptyParts))
            checkInterval(context, time, part);
        return time;
    }
    const QTimeZone zone =
        zoneName.isString() ? QTimeZone(zoneName.string().toUtf8()) : QTimeZone::systemTimeZone();
    const bool hasDate = text.contains(u' ');
    const QDate date =
        hasDate ? QDate::fromString(text.section(u' ', 0, 0), u"yyyy-M-d") : QDate::currentDate();
    QDateTime moment(date, QTime::fromString(text.section(u' ', -1), u"H:m"), zone);
    if (!zone.isValid()) {
        context.reporter.error("invalid-schedule", zoneName.range(),
                               Tr::tr("There is no time zone '%1'.").arg(zoneName.string()));
    } else if (!date.isValid() || !QTime::fromString(text.section(u' ', -1), u"H:m").isValid()) {
        context.reporter.error("invalid-schedule", time.range(), Tr::tr("'%1' is not a time.").arg(text),
                               Tr::tr("Write it like '2030-01-31 18:00', '18:00' or '+2 days'."));
    } else if (!hasDate && moment < QDateTime::currentDateTime()) {
        moment = moment.addDays(1);
    }
    return {moment.toUTC().toString(u"yyyy-MM-dd HH:mm:ss"), time.range()};
}

Value readSchedule(Context &context, const Entry &entry)
{
    const Fields fields(context, entry,
                        {"workflow", "execution_arguments", "workflow_parameters", "since", "until",
                         "recurrence", "timezone", "weekdays", "count", "default_enabled", "stop_after_fail",
                         "slip"});
    fields.require("workflow");
    fields.require("since");
    fields.string("workflow");
    fields.boolean("default_enabled");
    fields.boolean("stop_after_fail");
    fields.get("count", Value::Kind::Integer);
    fields.get("slip", Value::Kind::Integer);
    if (const Value recurrence = fields.string("recurrence"); recurrence.isTruthy())
        checkInterval(context, recurrence, recurrence.string());

    const Fields arguments(context, fields.entry("execution_arguments"),
                           {"force", "dry_run", "wait_after_fail", "allow_custom_parameters"});
    for (const char *key : {"force", "dry_run", "allow_custom_parameters"})
        arguments.boolean(key);
    arguments.get("wait_after_fail", Value::Kind::Integer);

    const Value parameters = fields.get("workflow_parameters", Value::Kind::Map);
    refuseAttribute(context, parameters);
    for (const Entry &parameter : parameters.map())
        refuseAttribute(context, parameter.value);

    const QStringList days = {"su", "mo", "tu", "we", "th", "fr", "sa"};
    for (const Value &day : nameList(context, fields.entry("weekdays"))) {
        if (!days.contains(day.string().right(2).toLower()))
            context.reporter.error("invalid-schedule", day.range(),
                                   Tr::tr("'%1' is not one of %2.").arg(day.string(), quotedList(days)));
    }

    ValueMap schedule = entry.value.map();
    schedule.remove("timezone");
    for (const char *key : {"since", "until"}) {
        if (const Value time = fields.string(key); time.isTruthy())
            schedule.insert({QLatin1StringView(key), readTime(context, time, fields.string("timezone"))});
    }
    return {schedule, entry.value.range()};
}

Value readDeploymentSettings(Context &context, const Entry &section)
{
    const Fields fields(context, section,
                        {"display_name", "id_template", "default_groups", "default_schedules"});
    fields.string("id_template");
    fields.get("default_groups", Value::Kind::List);
    if (!fields.entry("display_name").value.isMap())
        fields.string("display_name");
    ValueMap schedules;
    for (const Entry &schedule : fields.entries("default_schedules"))
        schedules.insert({schedule.name, readSchedule(context, schedule), schedule.keyRange});
    return schedules.isEmpty() ? Value(section.value.map())
                               : section.value.with("default_schedules", schedules);
}

} // namespace

void readSettings(Context &context, const Fields &sections)
{
    Blueprint &blueprint = context.blueprint;
    blueprint.labels = readLabels(context, sections.entry("labels"), true);
    blueprint.blueprintLabels = readLabels(context, sections.entry("blueprint_labels"), false);
    blueprint.resourceTags = sections.entries("resource_tags");
    blueprint.deploymentSettings = readDeploymentSettings(context, sections.entry("deployment_settings"));
}

} // namespace cyano::dsl
