"""What every game's style sheet starts from. The classes that follow it say all the rest."""

BASE = """\
.mp { overflow-wrap: break-word; -webkit-hyphens: auto; hyphens: auto; widows: 2; orphans: 2 }
.mp::after { content: ""; display: block; clear: both }
.mp div, .mp aside, .mp figure, .mp blockquote, .mp table, .mp hr, .mp img {
  box-sizing: border-box; max-width: 100% }
.mp p, .mp ul, .mp ol, .mp dl, .mp dd, .mp blockquote, .mp figure, .mp pre, .mp th, .mp td,
.mp h1, .mp h2, .mp h3, .mp h4, .mp h5, .mp h6 { margin: 0; padding: 0; text-indent: 0 }
.mp h1, .mp h2, .mp h3, .mp h4, .mp h5, .mp h6, .mp th, .mp pre, .mp code, .mp table {
  font: inherit; text-align: inherit }
.mp h1, .mp h2, .mp h3, .mp h4, .mp h5, .mp h6, .mp dt, .mp header {
  -webkit-hyphens: manual; hyphens: manual; page-break-after: avoid; break-after: avoid }
.mp h1, .mp h2, .mp header, .mp aside, .mp .scrolls, .mp .page, .mp .notes { clear: both }
.mp strong { font-weight: 700 }
.mp sub, .mp sup { font-size: 1em; line-height: 0; vertical-align: baseline }
.mp code, .mp pre, .mp table { -webkit-hyphens: manual; hyphens: manual }
.mp pre { white-space: pre-wrap }
.mp a { color: inherit; text-decoration-thickness: 0.05em; text-underline-offset: 0.15em }
.mp a.block { display: block; text-decoration: none }
.mp a.block:hover, .mp a.block:focus { text-decoration: underline }
.mp a[role="doc-noteref"] { text-decoration: none; padding: 0 0.1em }
.mp .entry { padding-top: 0.15em; padding-bottom: 0.15em }
.mp hr { border: 0; margin: 0 }
.mp aside, .mp blockquote, .mp [data-box] { display: flow-root }
.mp .dropped::after { content: ""; display: block; clear: left }
.mp li::marker { font-variant-numeric: normal }
.mp .marker { float: left }
.mp .drop { float: left; position: relative; padding-right: 0.07em }
.mp .badge { display: inline-block; min-width: 1.2em; padding: 0 0.25em; line-height: 1.2;
  text-align: center; text-indent: 0; box-sizing: border-box;
  background-size: contain; background-position: center; background-repeat: no-repeat }
.mp img { height: auto }
.mp img.icon { height: 0.92em; width: auto; margin: 0 0.05em; vertical-align: -0.16em }
.mp .picture { position: relative; page-break-inside: avoid; break-inside: avoid }
.mp .picture img { vertical-align: top }
.mp .words { position: absolute; width: 1px; height: 1px; overflow: hidden; opacity: 0 }
.mp .page { margin: 1.5em 0; page-break-before: always; page-break-after: always }
.mp .fresh { padding-top: 2em; page-break-before: always }
.mp .fresh:first-child { display: none }
.mp .tight > :first-child, .mp .tight > :first-child > li:first-child { margin-top: 0 !important }
.mp .tight > :last-child, .mp .tight > :last-child > li:last-child { margin-bottom: 0 !important }
.mp .page > .picture { text-align: center }
.mp .part { display: grid; grid-template-columns: 100%; min-width: 0 }
.mp .part > div > a.block, .mp .part > div > a.block > div { height: 100% }
.mp .part > hr { align-self: center }
.mp .scrolls { position: relative; overflow-x: auto; overflow-wrap: normal }
.mp table { width: 100%; border-collapse: collapse }
.mp th, .mp td { vertical-align: top }
.mp thead, .mp tr { page-break-inside: avoid; break-inside: avoid }
.mp .line { min-height: 1.8em; min-width: 3em; padding-top: 0.35em; white-space: pre-line }
.mp .tick { width: 1.1em; height: 1.1em; line-height: 1; text-align: center }
.mp .notes { margin-top: 2em }
"""
