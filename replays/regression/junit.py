"""A check's report as JUnit XML, which CI services draw."""

from xml.etree.ElementTree import Element, SubElement, tostring

from vambrace.ecs.text import printable
from vambrace.replays.regression.check import Verdict, fails
from vambrace.replays.regression.report import VERDICT_WORDS, CheckReport, explain


def junit_xml(report: CheckReport, bar: Verdict | None) -> bytes:
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name="vambrace", tests=str(len(report.recordings)))
    for checked in report.recordings:
        case = SubElement(
            suite, "testcase", classname="vambrace.check", name=printable(checked.file)
        )
        if checked.verdict == "unreadable" or fails(checked, bar):
            tag = "error" if checked.verdict == "unreadable" else "failure"
            SubElement(case, tag, message=VERDICT_WORDS[checked.verdict]).text = explain(checked)
        elif checked.verdict != "same":
            SubElement(case, "system-out").text = explain(checked)
    for tag in ("failure", "error"):
        suite.set(f"{tag}s", str(len(suite.findall(f"testcase/{tag}"))))
    xml: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return xml
