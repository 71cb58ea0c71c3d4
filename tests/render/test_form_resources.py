from support import page


def test_a_form_lists_only_the_kinds_of_resource_that_it_uses(desk):
    body = """
        <box opacity="0.5" y="0" height="9mm"><text>Faint</text></box>
        <box opacity="0.5" y="20mm" height="9mm" fill="linear(red, blue)"/>
        <box opacity="0.5" y="40mm" height="9mm" fill="rgba(0, 0, 0, 0.5)"/>
    """
    forms = desk.pdf("sheet", page(body)).reader.pages[0]["/Resources"]["/XObject"].values()
    kinds = [[*form.get_object()["/Resources"]] for form in forms]
    assert kinds == [["/Font"], ["/Shading"], ["/ExtGState"]]
