from urllib.parse import quote


def cell(row, column):
    return f"#grid [data-value='{row},{column}']"


def latin_square(size):
    rows = (" ".join(str((r + c) % size + 1) for c in range(size)) for r in range(size))
    return "#hitori?text=" + quote("\n".join(rows))


def test_marks_mistakes_and_undo(user):
    user.open("#hitori")
    user.click(cell(1, 1))
    user.keyboard.press("ArrowRight")
    user.keyboard.press("Space")
    user.sees("#advice", "adjacency: (1,1) and (1,2)")
    user.keyboard.press("Space")
    user.expect("#grid .unshaded").to_have_count(1)
    user.page.reload()
    user.sees("#status", "No rule is broken")
    user.press("Undo")
    user.expect(cell(1, 2)).to_have_class("cell")
    user.press("Find my mistake")
    user.expect("#advice").to_have_text("Wrong marks: (1,1).")
    user.click(cell(1, 1))
    user.expect("#grid .fault").to_have_count(0)
    for place in ((2, 2), (2, 4), (3, 3), (4, 1), (4, 4), (5, 3)):
        user.click(cell(*place))
    user.sees("#status", "Solved")

    user.click("textarea")
    user.keyboard.type(" ")
    user.pause()
    user.sees("#status", "Solved")
    user.paste("text", "1 2 3\n1 <b>x</b> 3")
    user.sees("label + #error", "'<b>x</b>' is not a whole number")
    user.expect("#status").to_be_hidden()
    user.expect(cell(1, 1)).to_be_hidden()
    user.paste("text", "1 2 3\n2 2 1\n3 1 2")
    user.expect("#grid .cell").to_have_class(["cell"] * 9)
    user.page.go_back()
    user.sees("#status", "Solved")


def test_a_hint_stays_until_it_is_followed(user):
    user.open("#hitori")
    user.press("Hint")
    for place in ((2, 4), (4, 4), (3, 4), (3, 4)):
        user.sees("#advice", "three-in-a-row")
        user.expect("#grid .to-shade").to_have_count(2)
        user.expect("#grid .to-leave").to_have_attribute("data-value", "3,4")
        user.click(cell(*place))
    user.expect("#advice").to_be_hidden()


def test_quick_presses_all_count(user):
    user.open(latin_square(17))
    user.expect("#grid .cell").to_have_count(289)
    assert not user.overflows("#grid")
    spots = [user.middle(cell(row, column)) for row in (1, 3) for column in range(1, 17, 2)]
    for spot in spots:
        user.mouse.click(*spot, delay=20)  # answers arrive while the button is down
    user.expect("#grid .shaded").to_have_count(16)


def test_stepping_by_clicks_in_one_place_and_by_keys(user):
    user.open("#hitori")
    user.sees("#status", "No rule is broken so far")
    user.mouse.dblclick(*user.button("Explain"), delay=60)
    user.sees("#status", "Step 1 of 16")
    spot = user.button("Next step")
    user.pause()
    for _ in range(12):
        user.mouse.click(*spot)
    user.sees("#status", "Step 13 of")
    user.click("#grid .cell")
    for key in ("ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowRight"):
        user.keyboard.press(key)
    user.sees("#status", "Step 12 of")
    user.press("Finish")
    user.sees("#advice", "That is all.")


def test_a_pasted_grid_is_judged(user):
    user.open("#hitori")
    for grid, verdict in (
        ("1 1 2 1 1\n2 3 4 5 6", "This grid has no solution."),
        ("1 1 2\n2 3 1\n3 2 4", "This grid has several solutions."),
    ):
        user.paste("text", grid)
        user.expect("#status").to_have_text(verdict)
        user.press("Explain")
        user.sees("#status", "Step 1")
        user.sees("#status", verdict)


def test_a_phone_shows_a_whole_grid_and_its_hint_or_says_that_it_does_not(user):
    user.use_a_phone()
    user.open(latin_square(12))
    user.press("Hint")
    user.expect("#advice").to_be_in_viewport()
    user.expect(cell(1, 12)).to_be_in_viewport(ratio=1)
    user.expect(".more").to_be_hidden()
    user.open(latin_square(25))
    user.expect(".more").to_be_visible()
