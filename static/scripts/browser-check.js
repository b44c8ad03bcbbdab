// Tells a browser that is too old which versions will do. It is in ES5, so that any can parse it.

(function () {
  // The least module with a SIMD type: the header, and the type of a function that gives a v128.
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

  /** Each test is of the newest thing that we need from one engine. */
  function isRecent() {
    return (
      // Safari 16.4
      window.WebAssembly &&
      WebAssembly.validate(new Uint8Array(SIMD)) &&
      // Chrome 111
      CSS.supports("color", "color-mix(in srgb, red, blue)") &&
      // Firefox 121
      CSS.supports("selector(:has(a))")
    );
  }

  if (isRecent()) return;
  var notice = /** @type {HTMLElement} */ (document.getElementById("browser-notice"));
  notice.removeAttribute("hidden");
  notice.getElementsByTagName("button")[0].onclick = function () {
    notice.setAttribute("hidden", "");
  };
})();
