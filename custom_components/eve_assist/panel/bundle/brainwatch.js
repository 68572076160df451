var _7=Object.defineProperty;var W7=Object.getOwnPropertyDescriptor;var d=(L,H,C,V)=>{for(var e=V>1?void 0:V?W7(H,C):H,r=L.length-1,M;r>=0;r--)(M=L[r])&&(e=(V?M(H,C,e):M(e))||e);return V&&e&&_7(H,C,e),e};var b2=globalThis,T2=b2.ShadowRoot&&(b2.ShadyCSS===void 0||b2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,c5=Symbol(),d3=new WeakMap,r2=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==c5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(T2&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=d3.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&d3.set(C,H))}return H}toString(){return this.cssText}},p3=L=>new r2(typeof L=="string"?L:L+"",void 0,c5),l=(L,...H)=>{let C=L.length===1?L[0]:H.reduce((V,e,r)=>V+(M=>{if(M._$cssResult$===!0)return M.cssText;if(typeof M=="number")return M;throw Error("Value passed to 'css' function must be a 'css' function result: "+M+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(e)+L[r+1],L[0]);return new r2(C,L,c5)},m3=(L,H)=>{if(T2)L.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),e=b2.litNonce;e!==void 0&&V.setAttribute("nonce",e),V.textContent=C.cssText,L.appendChild(V)}},Z5=T2?L=>L:L=>L instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return p3(C)})(L):L;var{is:z7,defineProperty:I7,getOwnPropertyDescriptor:G7,getOwnPropertyNames:U7,getOwnPropertySymbols:Q7,getPrototypeOf:j7}=Object,B2=globalThis,l3=B2.trustedTypes,q7=l3?l3.emptyScript:"",K7=B2.reactiveElementPolyfillSupport,M2=(L,H)=>L,t2={toAttribute(L,H){switch(H){case Boolean:L=L?q7:null;break;case Object:case Array:L=L==null?L:JSON.stringify(L)}return L},fromAttribute(L,H){let C=L;switch(H){case Boolean:C=L!==null;break;case Number:C=L===null?null:Number(L);break;case Object:case Array:try{C=JSON.parse(L)}catch{C=null}}return C}},P2=(L,H)=>!z7(L,H),s3={attribute:!0,type:String,converter:t2,reflect:!1,useDefault:!1,hasChanged:P2};Symbol.metadata??=Symbol("metadata"),B2.litPropertyMetadata??=new WeakMap;var r1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=s3){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),e=this.getPropertyDescriptor(H,V,C);e!==void 0&&I7(this.prototype,H,e)}}static getPropertyDescriptor(H,C,V){let{get:e,set:r}=G7(this.prototype,H)??{get(){return this[C]},set(M){this[C]=M}};return{get:e,set(M){let i=e?.call(this);r?.call(this,M),this.requestUpdate(H,i,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??s3}static _$Ei(){if(this.hasOwnProperty(M2("elementProperties")))return;let H=j7(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(M2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(M2("properties"))){let C=this.properties,V=[...U7(C),...Q7(C)];for(let e of V)this.createProperty(e,C[e])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,e]of C)this.elementProperties.set(V,e)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let e=this._$Eu(C,V);e!==void 0&&this._$Eh.set(e,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let e of V)C.unshift(Z5(e))}else H!==void 0&&C.push(Z5(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return m3(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),e=this.constructor._$Eu(H,V);if(e!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:t2).toAttribute(C,V.type);this._$Em=H,r==null?this.removeAttribute(e):this.setAttribute(e,r),this._$Em=null}}_$AK(H,C){let V=this.constructor,e=V._$Eh.get(H);if(e!==void 0&&this._$Em!==e){let r=V.getPropertyOptions(e),M=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:t2;this._$Em=e;let i=M.fromAttribute(C,r.type);this[e]=i??this._$Ej?.get(e)??i,this._$Em=null}}requestUpdate(H,C,V,e=!1,r){if(H!==void 0){let M=this.constructor;if(e===!1&&(r=this[H]),V??=M.getPropertyOptions(H),!((V.hasChanged??P2)(r,C)||V.useDefault&&V.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(M._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:e,wrapped:r},M){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,M??C??this[H]),r!==!0||M!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),e===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,r]of this._$Ep)this[e]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[e,r]of V){let{wrapped:M}=r,i=this[e];M!==!0||this._$AL.has(e)||i===void 0||this.C(e,void 0,r,i)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};r1.elementStyles=[],r1.shadowRootOptions={mode:"open"},r1[M2("elementProperties")]=new Map,r1[M2("finalized")]=new Map,K7?.({ReactiveElement:r1}),(B2.reactiveElementVersions??=[]).push("2.1.2");var h5=globalThis,v3=L=>L,E2=h5.trustedTypes,x3=E2?E2.createPolicy("lit-html",{createHTML:L=>L}):void 0,g5="$lit$",M1=`lit$${Math.random().toFixed(9).slice(2)}$`,f5="?"+M1,X7=`<${f5}>`,f1=document,o2=()=>f1.createComment(""),a2=L=>L===null||typeof L!="object"&&typeof L!="function",O5=Array.isArray,g3=L=>O5(L)||typeof L?.[Symbol.iterator]=="function",S5=`[ 	
\f\r]`,i2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,u3=/-->/g,c3=/>/g,h1=RegExp(`>|${S5}(?:([^\\s"'>=/]+)(${S5}*=${S5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Z3=/'/g,S3=/"/g,f3=/^(?:script|style|textarea|title)$/i,k5=L=>(H,...C)=>({_$litType$:L,strings:H,values:C}),t=k5(1),y1=k5(2),O3=k5(3),D=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),h3=new WeakMap,g1=f1.createTreeWalker(f1,129);function k3(L,H){if(!O5(L)||!L.hasOwnProperty("raw"))throw Error("invalid template strings array");return x3!==void 0?x3.createHTML(H):H}var y3=(L,H)=>{let C=L.length-1,V=[],e,r=H===2?"<svg>":H===3?"<math>":"",M=i2;for(let i=0;i<C;i++){let o=L[i],A,c,p=-1,Z=0;for(;Z<o.length&&(M.lastIndex=Z,c=M.exec(o),c!==null);)Z=M.lastIndex,M===i2?c[1]==="!--"?M=u3:c[1]!==void 0?M=c3:c[2]!==void 0?(f3.test(c[2])&&(e=RegExp("</"+c[2],"g")),M=h1):c[3]!==void 0&&(M=h1):M===h1?c[0]===">"?(M=e??i2,p=-1):c[1]===void 0?p=-2:(p=M.lastIndex-c[2].length,A=c[1],M=c[3]===void 0?h1:c[3]==='"'?S3:Z3):M===S3||M===Z3?M=h1:M===u3||M===c3?M=i2:(M=h1,e=void 0);let S=M===h1&&L[i+1].startsWith("/>")?" ":"";r+=M===i2?o+X7:p>=0?(V.push(A),o.slice(0,p)+g5+o.slice(p)+M1+S):o+M1+(p===-2?i:S)}return[k3(L,r+(L[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},A2=class L{constructor({strings:H,_$litType$:C},V){let e;this.parts=[];let r=0,M=0,i=H.length-1,o=this.parts,[A,c]=y3(H,C);if(this.el=L.createElement(A,V),g1.currentNode=this.el.content,C===2||C===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(e=g1.nextNode())!==null&&o.length<i;){if(e.nodeType===1){if(e.hasAttributes())for(let p of e.getAttributeNames())if(p.endsWith(g5)){let Z=c[M++],S=e.getAttribute(p).split(M1),R=/([.?@])?(.*)/.exec(Z);o.push({type:1,index:r,name:R[2],strings:S,ctor:R[1]==="."?F2:R[1]==="?"?$2:R[1]==="@"?D2:k1}),e.removeAttribute(p)}else p.startsWith(M1)&&(o.push({type:6,index:r}),e.removeAttribute(p));if(f3.test(e.tagName)){let p=e.textContent.split(M1),Z=p.length-1;if(Z>0){e.textContent=E2?E2.emptyScript:"";for(let S=0;S<Z;S++)e.append(p[S],o2()),g1.nextNode(),o.push({type:2,index:++r});e.append(p[Z],o2())}}}else if(e.nodeType===8)if(e.data===f5)o.push({type:2,index:r});else{let p=-1;for(;(p=e.data.indexOf(M1,p+1))!==-1;)o.push({type:7,index:r}),p+=M1.length-1}r++}}static createElement(H,C){let V=f1.createElement("template");return V.innerHTML=H,V}};function O1(L,H,C=L,V){if(H===D)return H;let e=V!==void 0?C._$Co?.[V]:C._$Cl,r=a2(H)?void 0:H._$litDirective$;return e?.constructor!==r&&(e?._$AO?.(!1),r===void 0?e=void 0:(e=new r(L),e._$AT(L,C,V)),V!==void 0?(C._$Co??=[])[V]=e:C._$Cl=e),e!==void 0&&(H=O1(L,e._$AS(L,H.values),e,V)),H}var R2=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,e=(H?.creationScope??f1).importNode(C,!0);g1.currentNode=e;let r=g1.nextNode(),M=0,i=0,o=V[0];for(;o!==void 0;){if(M===o.index){let A;o.type===2?A=new R1(r,r.nextSibling,this,H):o.type===1?A=new o.ctor(r,o.name,o.strings,this,H):o.type===6&&(A=new N2(r,this,H)),this._$AV.push(A),o=V[++i]}M!==o?.index&&(r=g1.nextNode(),M++)}return g1.currentNode=f1,e}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},R1=class L{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,e){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=O1(this,H,C),a2(H)?H===a||H==null||H===""?(this._$AH!==a&&this._$AR(),this._$AH=a):H!==this._$AH&&H!==D&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):g3(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==a&&a2(this._$AH)?this._$AA.nextSibling.data=H:this.T(f1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,e=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=A2.createElement(k3(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===e)this._$AH.p(C);else{let r=new R2(e,this),M=r.u(this.options);r.p(C),this.T(M),this._$AH=r}}_$AC(H){let C=h3.get(H.strings);return C===void 0&&h3.set(H.strings,C=new A2(H)),C}k(H){O5(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,e=0;for(let r of H)e===C.length?C.push(V=new L(this.O(o2()),this.O(o2()),this,this.options)):V=C[e],V._$AI(r),e++;e<C.length&&(this._$AR(V&&V._$AB.nextSibling,e),C.length=e)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=v3(H).nextSibling;v3(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},k1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,e,r){this.type=1,this._$AH=a,this._$AN=void 0,this.element=H,this.name=C,this._$AM=e,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=a}_$AI(H,C=this,V,e){let r=this.strings,M=!1;if(r===void 0)H=O1(this,H,C,0),M=!a2(H)||H!==this._$AH&&H!==D,M&&(this._$AH=H);else{let i=H,o,A;for(H=r[0],o=0;o<r.length-1;o++)A=O1(this,i[V+o],C,o),A===D&&(A=this._$AH[o]),M||=!a2(A)||A!==this._$AH[o],A===a?H=a:H!==a&&(H+=(A??"")+r[o+1]),this._$AH[o]=A}M&&!e&&this.j(H)}j(H){H===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},F2=class extends k1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===a?void 0:H}},$2=class extends k1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==a)}},D2=class extends k1{constructor(H,C,V,e,r){super(H,C,V,e,r),this.type=5}_$AI(H,C=this){if((H=O1(this,H,C,0)??a)===D)return;let V=this._$AH,e=H===a&&V!==a||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,r=H!==a&&(V===a||e);e&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},N2=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){O1(this,H)}},w3={M:g5,P:M1,A:f5,C:1,L:y3,R:R2,D:g3,V:O1,I:R1,H:k1,N:$2,U:D2,B:F2,F:N2},J7=h5.litHtmlPolyfillSupport;J7?.(A2,R1),(h5.litHtmlVersions??=[]).push("3.3.3");var b3=(L,H,C)=>{let V=C?.renderBefore??H,e=V._$litPart$;if(e===void 0){let r=C?.renderBefore??null;V._$litPart$=e=new R1(H.insertBefore(o2(),r),r,void 0,C??{})}return e._$AI(L),e};var y5=globalThis,I=class extends r1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=b3(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return D}};I._$litElement$=!0,I.finalized=!0,y5.litElementHydrateSupport?.({LitElement:I});var Y7=y5.litElementPolyfillSupport;Y7?.({LitElement:I});(y5.litElementVersions??=[]).push("4.2.2");var x=L=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(L,H)}):customElements.define(L,H)};var C4={attribute:!0,type:String,converter:t2,reflect:!1,hasChanged:P2},H4=(L=C4,H,C)=>{let{kind:V,metadata:e}=C,r=globalThis.litPropertyMetadata.get(e);if(r===void 0&&globalThis.litPropertyMetadata.set(e,r=new Map),V==="setter"&&((L=Object.create(L)).wrapped=!0),r.set(C.name,L),V==="accessor"){let{name:M}=C;return{set(i){let o=H.get.call(this);H.set.call(this,i),this.requestUpdate(M,o,L,!0,i)},init(i){return i!==void 0&&this.C(M,void 0,L,i),i}}}if(V==="setter"){let{name:M}=C;return function(i){let o=this[M];H.call(this,i),this.requestUpdate(M,o,L,!0,i)}}throw Error("Unsupported decorator location: "+V)};function O(L){return(H,C)=>typeof C=="object"?H4(L,H,C):((V,e,r)=>{let M=e.hasOwnProperty(r);return e.constructor.createProperty(r,V),M?Object.getOwnPropertyDescriptor(e,r):void 0})(L,H,C)}function h(L){return O({...L,state:!0,attribute:!1})}var w1=(L,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(L,H,C),C);function d1(L,H){return(C,V,e)=>{let r=M=>M.renderRoot?.querySelector(L)??null;if(H){let{get:M,set:i}=typeof V=="object"?C:e??(()=>{let o=Symbol();return{get(){return this[o]},set(A){this[o]=A}}})();return w1(C,V,{get(){let o=M.call(this);return o===void 0&&(o=r(this),(o!==null||this.hasUpdated)&&i.call(this,o)),o}})}return w1(C,V,{get(){return r(this)}})}}var t1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},F1=L=>(...H)=>({_$litDirective$:L,values:H}),p1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}};var{I:V4}=w3,T3=L=>L;var P3=L=>L.strings===void 0,B3=()=>document.createComment(""),$1=(L,H,C)=>{let V=L._$AA.parentNode,e=H===void 0?L._$AB:H._$AA;if(C===void 0){let r=V.insertBefore(B3(),e),M=V.insertBefore(B3(),e);C=new V4(r,M,L,L.options)}else{let r=C._$AB.nextSibling,M=C._$AM,i=M!==L;if(i){let o;C._$AQ?.(L),C._$AM=L,C._$AP!==void 0&&(o=L._$AU)!==M._$AU&&C._$AP(o)}if(r!==e||i){let o=C._$AA;for(;o!==r;){let A=T3(o).nextSibling;T3(V).insertBefore(o,e),o=A}}}return C},m1=(L,H,C=L)=>(L._$AI(H,C),L),L4={},D1=(L,H=L4)=>L._$AH=H,E3=L=>L._$AH,_2=L=>{L._$AR(),L._$AA.remove()};var R3=F1(class extends p1{constructor(){super(...arguments),this.key=a}render(L,H){return this.key=L,H}update(L,[H,C]){return H!==this.key&&(D1(L),this.key=H),C}});var $3=Symbol.for(""),e4=L=>{if(L?.r===$3)return L?._$litStatic$};var i1=(L,...H)=>({_$litStatic$:H.reduce((C,V,e)=>C+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(V)+L[e+1],L[0]),r:$3}),F3=new Map,w5=L=>(H,...C)=>{let V=C.length,e,r,M=[],i=[],o,A=0,c=!1;for(;A<V;){for(o=H[A];A<V&&(r=C[A],(e=e4(r))!==void 0);)o+=e+H[++A],c=!0;A!==V&&i.push(r),M.push(o),A++}if(A===V&&M.push(H[V]),c){let p=M.join("$$lit$$");(H=F3.get(p))===void 0&&(M.raw=M,F3.set(p,H=M)),C=i}return L(H,...C)},D3=w5(t),V6=w5(y1),L6=w5(O3);var b5="en";function N3(L){b5=L}function n(L){let H=(V,e={})=>{let r=L[V][/^(de|gsw)\b/.test(b5)?1:0].split("|");return((e.count===1?r[0]:r.at(-1))??"").replace(/{(\w+)}/g,(i,o)=>{let A=e[o]??"";return typeof A=="number"?A.toLocaleString(b5):A})},C=V=>Object.hasOwn(L,V);return Object.assign(H,{has:C,or:V=>C(V)?H(V):V})}var T5="/eve-assist",_3=n({offline:["There is no connection to Home Assistant.","Keine Verbindung zu Home Assistant."],unauthorized:["This is for administrators.","Das d\xFCrfen nur Administratoren."]}),W2=class{constructor(H,C,V){this.hass=H;this.entryId=C;this.shell=V;this.listeners=new Set}get isAdmin(){return this.hass.user.is_admin}call(H,C={}){let V=Object.entries(C).filter(([,r])=>(r??"")!==""),e=`eve_assist/${H}`;return this.hass.callWS({...Object.fromEntries(V),type:e,entry_id:this.entryId})}async act(H,C={}){try{return await this.call(H,C)}catch(V){this.shell.toast({text:await this.explain(V)});return}}async explain(H){let C=H??{};if(C.code==="unauthorized")return _3("unauthorized");let{translation_domain:V,translation_key:e}=C;if(!V||!e)return C.message??_3("offline");let r=await this.hass.loadBackendTranslation("exceptions",V),M=`component.${V}.exceptions.${e}.message`;return r(M,C.translation_placeholders)||(C.message??e)}listen(H,C){let V=e=>{(!e||e.some(r=>H.includes(r)))&&C()};return this.listeners.add(V),()=>this.listeners.delete(V)}announce(H){for(let C of this.listeners)C(H)}};function m(L,H={}){let C=Object.entries(H).filter(V=>!!V[1]);return`${T5}/${L}${C.length?`?${new URLSearchParams(C)}`:""}`}function o1(L,H=!1){H?history.replaceState(history.state,"",L):history.pushState(null,"",L),window.dispatchEvent(new CustomEvent("location-changed",{detail:{replace:H}}))}var z2=L=>L.themes.darkMode??matchMedia("(prefers-color-scheme: dark)").matches;var I2="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var G2="M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z";var U2="M21.33,12.91C21.42,14.46 20.71,15.95 19.44,16.86L20.21,18.35C20.44,18.8 20.47,19.33 20.27,19.8C20.08,20.27 19.69,20.64 19.21,20.8L18.42,21.05C18.25,21.11 18.06,21.14 17.88,21.14C17.37,21.14 16.89,20.91 16.56,20.5L14.44,18C13.55,17.85 12.71,17.47 12,16.9C11.5,17.05 11,17.13 10.5,17.13C9.62,17.13 8.74,16.86 8,16.34C7.47,16.5 6.93,16.57 6.38,16.56C5.59,16.57 4.81,16.41 4.08,16.11C2.65,15.47 1.7,14.07 1.65,12.5C1.57,11.78 1.69,11.05 2,10.39C1.71,9.64 1.68,8.82 1.93,8.06C2.3,7.11 3,6.32 3.87,5.82C4.45,4.13 6.08,3 7.87,3.12C9.47,1.62 11.92,1.46 13.7,2.75C14.12,2.64 14.56,2.58 15,2.58C16.36,2.55 17.65,3.15 18.5,4.22C20.54,4.75 22,6.57 22.08,8.69C22.13,9.8 21.83,10.89 21.22,11.82C21.29,12.18 21.33,12.54 21.33,12.91M16.33,11.5C16.9,11.57 17.35,12 17.35,12.57A1,1 0 0,1 16.35,13.57H15.72C15.4,14.47 14.84,15.26 14.1,15.86C14.35,15.95 14.61,16 14.87,16.07C20,16 19.4,12.87 19.4,12.82C19.34,11.39 18.14,10.27 16.71,10.33A1,1 0 0,1 15.71,9.33A1,1 0 0,1 16.71,8.33C17.94,8.36 19.12,8.82 20.04,9.63C20.09,9.34 20.12,9.04 20.12,8.74C20.06,7.5 19.5,6.42 17.25,6.21C16,3.25 12.85,4.89 12.85,5.81V5.81C12.82,6.04 13.06,6.53 13.1,6.56A1,1 0 0,1 14.1,7.56C14.1,8.11 13.65,8.56 13.1,8.56V8.56C12.57,8.54 12.07,8.34 11.67,8C11.19,8.31 10.64,8.5 10.07,8.56V8.56C9.5,8.61 9.03,8.21 9,7.66C8.92,7.1 9.33,6.61 9.88,6.56C10.04,6.54 10.82,6.42 10.82,5.79V5.79C10.82,5.13 11.07,4.5 11.5,4C10.58,3.75 9.59,4.08 8.59,5.29C6.75,5 6,5.25 5.45,7.2C4.5,7.67 4,8 3.78,9C4.86,8.78 5.97,8.87 7,9.25C7.5,9.44 7.78,10 7.59,10.54C7.4,11.06 6.82,11.32 6.3,11.13C5.57,10.81 4.75,10.79 4,11.07C3.68,11.34 3.68,11.9 3.68,12.34C3.68,13.08 4.05,13.77 4.68,14.17C5.21,14.44 5.8,14.58 6.39,14.57C6.24,14.31 6.11,14.04 6,13.76C5.81,13.22 6.1,12.63 6.64,12.44C7.18,12.25 7.77,12.54 7.96,13.08C8.36,14.22 9.38,15 10.58,15.13C11.95,15.06 13.17,14.25 13.77,13C14,11.62 15.11,11.5 16.33,11.5M18.33,18.97L17.71,17.67L17,17.83L18,19.08L18.33,18.97M13.68,10.36C13.7,9.83 13.3,9.38 12.77,9.33C12.06,9.29 11.37,9.53 10.84,10C10.27,10.58 9.97,11.38 10,12.19A1,1 0 0,0 11,13.19C11.57,13.19 12,12.74 12,12.19C12,11.92 12.07,11.65 12.23,11.43C12.35,11.33 12.5,11.28 12.66,11.28C13.21,11.31 13.68,10.9 13.68,10.36Z";var W3="M9 17H7V10H9V17M13 17H11V7H13V17M17 17H15V13H17V17M19 19H5V5H19V19.1M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3Z";var z3="M2,2H4V20H22V22H2V2M14,14.5L12,18H7.94L5.92,14.5L7.94,11H12L14,14.5M14.08,6.5L12.06,10H8L6,6.5L8,3H12.06L14.08,6.5M21.25,10.5L19.23,14H15.19L13.17,10.5L15.19,7H19.23L21.25,10.5Z";var I3="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",G3="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z";var B5="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z",U3="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z";var Q3="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z";var P5="M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z";var Q2="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z";var j2="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z";var j3="M12,9A3,3 0 0,1 15,12A3,3 0 0,1 12,15A3,3 0 0,1 9,12A3,3 0 0,1 12,9M12,4.5C17,4.5 21.27,7.61 23,12C21.27,16.39 17,19.5 12,19.5C7,19.5 2.73,16.39 1,12C2.73,7.61 7,4.5 12,4.5M3.18,12C4.83,15.36 8.24,17.5 12,17.5C15.76,17.5 19.17,15.36 20.82,12C19.17,8.64 15.76,6.5 12,6.5C8.24,6.5 4.83,8.64 3.18,12Z";var q3="M17 4H20C21.1 4 22 4.9 22 6V8H20V6H17V4M4 8V6H7V4H4C2.9 4 2 4.9 2 6V8H4M20 16V18H17V20H20C21.1 20 22 19.1 22 18V16H20M7 18H4V16H2V18C2 19.1 2.9 20 4 20H7V18M16 10V14H8V10H16M18 8H6V16H18V8Z";var K3="M12.36,6L12.76,8H18V14H14.64L14.24,12H7V6H12.36M14,4H5V21H7V14H12.6L13,16H20V6H14.4";var X3="M11 15H6L13 1V9H18L11 23V15Z";var E5="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z";var J3="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16Z";var Y3="M19,11C19,12.19 18.66,13.3 18.1,14.28L16.87,13.05C17.14,12.43 17.3,11.74 17.3,11H19M15,11.16L9,5.18V5A3,3 0 0,1 12,2A3,3 0 0,1 15,5V11L15,11.16M4.27,3L21,19.73L19.73,21L15.54,16.81C14.77,17.27 13.91,17.58 13,17.72V21H11V17.72C7.72,17.23 5,14.41 5,11H6.7C6.7,14 9.24,16.1 12,16.1C12.81,16.1 13.6,15.91 14.31,15.58L12.65,13.92L12,14A3,3 0 0,1 9,11V10.28L3,4.27L4.27,3Z";var C0="M19,13H5V11H19V13Z";var H0="M13,16V8H15V16H13M9,16V8H11V16H9M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2M12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4Z";var q2="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z";var K2="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z";var V0="M4 6.03L11.5 9.25L4 8.25L4 6.03M11.5 14.75L4 17.97V15.75L11.5 14.75M2 3L2 10L17 12L2 14L2 21L23 12L2 3Z";var L0="M21,11C21,16.55 17.16,21.74 12,23C6.84,21.74 3,16.55 3,11V5L12,1L21,5V11M12,21C15.75,20 19,15.54 19,11.22V6.3L12,3.18L5,6.3V11.22C5,15.54 8.25,20 12,21M12,6A3,3 0 0,1 15,9C15,10.31 14.17,11.42 13,11.83V14H15V16H13V18H11V11.83C9.83,11.42 9,10.31 9,9A3,3 0 0,1 12,6M12,8A1,1 0 0,0 11,9A1,1 0 0,0 12,10A1,1 0 0,0 13,9A1,1 0 0,0 12,8Z";var R5="M17,14H19V17H22V19H19V22H17V19H14V17H17V14M5,3H19C20.11,3 21,3.89 21,5V12.8C20.39,12.45 19.72,12.2 19,12.08V5H5V19H12.08C12.2,19.72 12.45,20.39 12.8,21H5C3.89,21 3,20.11 3,19V5C3,3.89 3.89,3 5,3M7,7H17V9H7V7M7,11H17V12.08C16.15,12.22 15.37,12.54 14.68,13H7V11M7,15H12V17H7V15Z";var e0="M5 12C5 13.11 4.11 14 3 14C1.9 14 1 13.11 1 12C1 10.9 1.9 10 3 10C4.11 10 5 10.9 5 12M4 2V8H2V2H4M2 22V16H4V22H2M24 6V18C24 19.11 23.11 20 22 20H10C8.9 20 8 19.11 8 18V14L6 12L8 10V6C8 4.89 8.9 4 10 4H22C23.11 4 24 4.89 24 6M22 6H10V10.83L8.83 12L10 13.17V18H22V6M12 9H20V11H12V9M12 13H18V15H12V13Z";var r0="M18 5H6V7H18M6 9H18V11H6M2 12H4V17H20V12H22V17A2 2 0 0 1 20 19H4A2 2 0 0 1 2 17M18 13H6V15H18Z";var M0="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z";var t0="M19,5V7H15V5H19M9,5V11H5V5H9M19,13V19H15V13H19M9,17V19H5V17H9M21,3H13V9H21V3M11,3H3V13H11V3M21,11H13V21H21V11M11,15H3V21H11V15Z";var X2="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z";var k=class{constructor(H,C,V,e=()=>({})){this.host=H;this.command=C;this.topics=V;this.fields=e;this.busy=!1;this.stale=!1;H.addController(this)}hostUpdate(){this.stop??=this.host.app.listen(this.topics,()=>{this.refresh()});let H=JSON.stringify(this.fields());H!==this.asked&&(this.asked=H,this.value=this.error=void 0,this.refresh())}hostDisconnected(){this.stop?.(),this.stop=this.asked=void 0}hostConnected(){this.host.requestUpdate()}refresh(){return this.run(H=>this.fetch(H))}fetch(H){return this.host.app.call(this.command,H)}async run(H){let[C,V]=[this.asked,this.fields()];if(this.stale=this.busy,this.busy||!V)return;this.busy=!0;let[e,r]=[void 0,void 0];try{e=await H(V)}catch(M){r=await this.host.app.explain(M)}this.busy=!1,C===this.asked&&([this.value,this.error]=[e,r]),this.host.requestUpdate(),this.stale&&await this.refresh()}},F=class extends k{async fetch(H){let C=this.value?.items.length??0,V=await super.fetch(H);for(;V.next&&V.items.length<C;)V=await this.extended(V,H);return V}more(){let H=this.value;return H?.next?this.run(C=>this.extended(H,C)):Promise.resolve()}async extended(H,C){let V=await super.fetch({...C,cursor:H.next});return{...V,items:[...H.items,...V.items]}}};var v=l`
  :host {
    display: block;
    color: var(--primary-text-color);
  }
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 2px;
  }
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd {
    margin: 0;
  }
  h2 {
    font-size: 20px;
    font-weight: 400;
  }
  h3 {
    font-size: 16px;
    font-weight: 500;
  }
  a {
    color: var(--eve-accent);
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }
  code,
  pre {
    font: 12px var(--ha-font-family-code, monospace);
    overflow-wrap: anywhere;
  }
  pre {
    margin: 0;
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--eve-tint);
    white-space: pre-wrap;
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: currentColor;
  }
  .muted {
    color: var(--secondary-text-color);
  }
  /* Stored text: any length, any script. */
  .text {
    overflow-wrap: anywhere;
    unicode-bidi: plaintext;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    align-items: start;
    gap: 12px;
  }
  .card {
    padding: 16px;
    border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
    background: var(--ha-card-background, var(--card-background-color));
    box-shadow: var(--ha-card-box-shadow, none);
  }
  .list {
    padding: 0;
    list-style: none;
  }
  .list > li {
    padding: 12px 0;
  }
  .list.card > li {
    padding: 12px 16px;
  }
  .list > li + li {
    border-top: 1px solid var(--divider-color);
  }
  .facts {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 16px;
  }
  .facts dt {
    color: var(--secondary-text-color);
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 40px;
    padding: 0 16px;
    border: 0;
    border-radius: 20px;
    background: color-mix(in srgb, var(--tone, var(--primary-color)) 14%, transparent);
    color: color-mix(in srgb, var(--tone, var(--primary-color)) 70%, var(--primary-text-color));
    font: inherit;
    font-weight: 500;
    cursor: pointer;
  }
  button:hover,
  .button:hover {
    background: color-mix(in srgb, var(--tone, var(--primary-color)) 24%, transparent);
    text-decoration: none;
  }
  button.plain:not(:hover) {
    background: none;
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
  .good {
    --tone: var(--success-color);
  }
  .bad {
    --tone: var(--error-color);
  }
  .warn {
    --tone: var(--warning-color);
  }
  .info {
    --tone: var(--primary-color);
  }
  .badge {
    display: inline-block;
    padding: 1px 8px;
    border-radius: 10px;
    background: color-mix(in srgb, var(--tone, var(--secondary-text-color)) 16%, transparent);
    color: color-mix(
      in srgb,
      var(--tone, var(--primary-text-color)) 55%,
      var(--primary-text-color)
    );
    font-size: 12px;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .chips button {
    flex: none;
    min-height: 40px;
    padding: 0 12px;
    border-radius: 8px;
  }
  .chips button[aria-pressed="false"] {
    box-shadow: inset 0 0 0 1px var(--divider-color);
    background: none;
    color: var(--primary-text-color);
  }
  .field {
    display: grid;
    flex: 1 1 140px;
    gap: 2px;
    min-width: 0;
  }
  .field > span {
    color: var(--secondary-text-color);
    font-size: 12px;
  }
  input:not([type="checkbox"]),
  select,
  textarea {
    width: 100%;
    min-width: 0;
    min-height: 40px;
    padding: 8px 12px;
    border: 1px solid var(--outline-color, var(--divider-color));
    border-radius: 8px;
    background: var(--card-background-color);
    color: var(--primary-text-color);
    font: inherit;
    /* Below 16px an iPhone zooms in. */
    font-size: 16px;
  }
  .notice {
    padding: 24px 16px;
    color: var(--secondary-text-color);
    text-align: center;
  }
  .alert {
    padding: 12px 16px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--tone) 14%, transparent);
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;var y=class extends I{static{this.styles=v}};d([O({attribute:!1})],y.prototype,"app",2);var E=class extends y{constructor(){super(...arguments);this.item="";this.search=""}param(C){return new URLSearchParams(this.search).get(C)??""}setParams(C){let V=new URLSearchParams(this.search);for(let[e,r]of Object.entries(C))r?V.set(e,r):V.delete(e);o1(`${location.pathname}${V.size?`?${V}`:""}`,!0)}};d([O()],E.prototype,"item",2),d([O()],E.prototype,"search",2);var J2=l`
  summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    min-height: 40px;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::after {
    width: 7px;
    height: 7px;
    margin: 4px;
    border: solid var(--secondary-text-color);
    border-width: 0 2px 2px 0;
    content: "";
    rotate: 45deg;
  }
  details[open] > summary {
    margin-bottom: 12px;
  }
  details[open] > summary::after {
    rotate: 225deg;
  }
`;var r4=[["day",86400],["hour",3600],["minute",60]],M4=7*86400,i0=new Map;function b1(L,H,C={dateStyle:"medium",timeStyle:"short"}){let{language:V,time_format:e,time_zone:r}=L.locale,M={timeZone:r==="server"?L.config.time_zone:void 0,hourCycle:e==="24"?"h23":e==="12"?"h12":void 0,...C},i=JSON.stringify([V,M]),o=i0.get(i)??new Intl.DateTimeFormat(V,M);return i0.set(i,o),o.format(new Date(H))}var X=(L,H)=>t`<time datetime=${H}>${b1(L,H)}</time>`;function G(L,H){let C=(Date.parse(H)-Date.now())/1e3;if(Math.abs(C)>M4)return X(L,H);let[V,e]=r4.find(([,i])=>Math.abs(C)>=i)??["second",1/0],M=new Intl.RelativeTimeFormat(L.locale.language,{numeric:"auto"}).format(Math.round(C/e),V);return t`<time datetime=${H} title=${b1(L,H)}>${M}</time>`}var o0=(L,H,C)=>{let V=new Map;for(let e=H;e<=C;e++)V.set(L[e],e);return V},a1=F1(class extends p1{constructor(L){if(super(L),L.type!==t1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(L,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let e=[],r=[],M=0;for(let i of L)e[M]=V?V(i,M):M,r[M]=C(i,M),M++;return{values:r,keys:e}}render(L,H,C){return this.dt(L,H,C).values}update(L,[H,C,V]){let e=E3(L),{values:r,keys:M}=this.dt(H,C,V);if(!Array.isArray(e))return this.ut=M,r;let i=this.ut??=[],o=[],A,c,p=0,Z=e.length-1,S=0,R=r.length-1;for(;p<=Z&&S<=R;)if(e[p]===null)p++;else if(e[Z]===null)Z--;else if(i[p]===M[S])o[S]=m1(e[p],r[S]),p++,S++;else if(i[Z]===M[R])o[R]=m1(e[Z],r[R]),Z--,R--;else if(i[p]===M[R])o[R]=m1(e[p],r[R]),$1(L,o[R+1],e[p]),p++,R--;else if(i[Z]===M[S])o[S]=m1(e[Z],r[S]),$1(L,e[p],e[Z]),Z--,S++;else if(A===void 0&&(A=o0(M,S,R),c=o0(i,p,Z)),A.has(i[p]))if(A.has(i[Z])){let z=c.get(M[S]),e2=z!==void 0?e[z]:null;if(e2===null){let n3=$1(L,e[p]);m1(n3,r[S]),o[S]=n3}else o[S]=m1(e2,r[S]),$1(L,e[p],e2),e[z]=null;S++}else _2(e[Z]),Z--;else _2(e[p]),p++;for(;S<=R;){let z=$1(L,o[R+1]);m1(z,r[S]),o[S++]=z}for(;p<=Z;){let z=e[p++];z!==null&&_2(z)}return this.ut=M,D1(L,o),D}});var Y2=n({loading:["Loading\u2026","Wird geladen \u2026"],retry:["Try again","Erneut versuchen"],more:["Show more","Mehr anzeigen"],all:["All","Alle"]}),P=L=>t`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${L}></path></svg>`,f=(L,H="")=>t`<span class="badge ${H}">${L}</span>`,U=L=>t`<p class="notice">${L}</p>`,Q=(L,H,C,V)=>t`<div class="chips" role="group" aria-label=${L}>
    ${H.map(([e,r])=>t`<button aria-pressed=${e===C} @click=${()=>V(e)}>
          ${r}
        </button>`)}
  </div>`,J=(L,H,C,V,e=Y2("all"))=>t`<label class="field">
    <span>${L}</span>
    <select @change=${r=>V(r.target.value)}>
      ${[["",e],...H].map(([r,M])=>t`<option value=${r??""} .selected=${r===C}>${M}</option>`)}
    </select>
  </label>`;function B(L,H){return L.error?t`<div class="alert bad row" role="alert">
      <span class="grow text">${L.error}</span>
      <button @click=${()=>L.refresh()}>${Y2("retry")}</button>
    </div>`:L.value!==void 0?H(L.value):t`<p class="notice" role="status">${Y2("loading")}</p>`}var l1=L=>L.value?.next?t`<button class="plain" @click=${()=>L.more()}>${Y2("more")}</button>`:a,N=(L,H,C,V)=>B(L,({items:e,next:r})=>e.length||r?t`<div class="stack">
          <ul class="list card" aria-label=${H}>
            ${a1(e,M=>M.id,M=>t`<li>${V(M)}</li>`)}
          </ul>
          ${l1(L)}
        </div>`:t`<div class="card">${U(C)}</div>`);var t4=3,i4=/(_pct|percentage|position)$/,F5=n({here:["in this room","in diesem Raum"],everywhere:["everywhere","\xFCberall"],others:["{count} more","{count} weitere"],nothing:["No action","Keine Aktion"]});function n2(L,H){let[C,V=H]=H.split(".");return L.localize(`component.${C}.services.${V}.name`)||V.replaceAll("_"," ")}function a0(L,H,C=!1){if(typeof H!="number")return typeof H=="string"?H:JSON.stringify(H);let V=L==="brightness"?100/255:L==="volume_level"?100:0,e=V?Math.round(H*V):Math.round(H*100)/100,r=V||i4.test(L)?" %":L==="temperature"?"\xB0":"";return`${C&&e>0?"+":""}${e}${r}`}function o4(L,H){let[C,V]=H.action.split("."),{change:e}=H,r=(M,i)=>{let o=L.localize(`component.${C}.services.${V}.fields.${M}.name`);return/[%°]$/.test(i)?i:`${o||M} ${i}`};return[...Object.entries(H.data).filter(([M])=>M!==e?.field).map(([M,i])=>r(M,a0(M,i))),...e?[r(e.field,a0(e.field,e.amount,!0))]:[]]}function a4(L,{entities:H,target:C}){let V=H.map(o=>o.name),e=V.splice(t4).length,r=[...V,...e?[F5("others",{count:e})]:[]].join(", "),M=C.by==="area"?L.areas[C.id??""]?.name??C.id:"",i=C.by==="here"||C.by==="everywhere"?F5(C.by):M;return r&&i&&!r.includes(i)?`${r} (${i})`:r||(i??"")}var $=(L,H)=>H.length?H.map(C=>t`<div class="text">
            <b>${n2(L,C.action)}:</b>
            ${[a4(L,C),...o4(L,C)].filter(Boolean).join(" \xB7 ")}
          </div>`):t`<div class="muted">${F5("nothing")}</div>`;var s=n({title:["Dreams","Tr\xE4ume"],intro:["At night EVE decides which of the things it merely heard deserve to last.","Nachts entscheidet EVE, was vom blo\xDF Geh\xF6rten bleiben soll."],next:["Next dream:","N\xE4chster Traum:"],off:["Nightly dreams are switched off.","N\xE4chtliche Tr\xE4ume sind ausgeschaltet."],preview:["Preview a dream","Traum-Vorschau"],previewTitle:["A dream now would do this","Ein Traum w\xFCrde jetzt das tun"],apply:["Dream now","Jetzt tr\xE4umen"],close:["Close","Schlie\xDFen"],dreamt:["EVE has dreamt.","EVE hat getr\xE4umt."],diary:["Diary","Tagebuch"],candidates:["Candidates","Kandidaten"],noDreams:["EVE has not dreamt yet.","EVE hat noch nicht getr\xE4umt."],noCandidates:["No candidate waits. What a satellite overhears shows up here.","Es wartet kein Kandidat. Was ein Satellit mith\xF6rt, erscheint hier."],scheduled:["Nightly dream","N\xE4chtlicher Traum"],manual:["Dream on request","Traum auf Wunsch"],backfill:["Backfill from notes","Nachtrag aus Notizen"],rollBack:["Roll back","Zur\xFCcknehmen"],rolledBack:["Rolled back","Zur\xFCckgenommen"],rollBackTitle:["Roll this back?","Das zur\xFCcknehmen?"],rollBackText:["Its claims and commands go back to how they were before. What someone has decided since stays.","Die Aussagen und Befehle sind danach wie zuvor. Was seitdem jemand entschieden hat, bleibt."],restored:["Rolled back. One claim is as before.|Rolled back. {count} claims are as before.","Zur\xFCckgenommen. Eine Aussage ist wie zuvor.|Zur\xFCckgenommen. {count} Aussagen sind wie zuvor."],kept:["One stays, as it was decided on since.|{count} stay, as they were decided on since.","Eine bleibt, weil seitdem \xFCber sie entschieden wurde.|{count} bleiben, weil seitdem \xFCber sie entschieden wurde."],nPromoted:["{count} promoted","{count} \xFCbernommen"],nMerged:["{count} merged","{count} zusammengef\xFChrt"],nFaded:["{count} faded","{count} verblasst"],nStale:["1 command retired|{count} commands retired","1 Befehl verworfen|{count} Befehle verworfen"],nAdded:["{count} added","{count} hinzugef\xFCgt"],noChange:["No change","Keine \xC4nderung"],light:["Light: duplicates","Leichtschlaf: Doppeltes"],rem:["REM: what keeps coming up","REM: Wiederkehrendes"],deep:["Deep: what lasts","Tiefschlaf: was bleibt"],commands:["Commands","Befehle"],added:["New candidates","Neue Kandidaten"],nothing:["Nothing found.","Nichts gefunden."],duplicates:["1 duplicate merged|{count} duplicates merged","1 Dublette zusammengef\xFChrt|{count} Dubletten zusammengef\xFChrt"],theme:["\u201C{word}\u201D in {claims} claims","\u201E{word}\u201C in {claims} Aussagen"],asked:["asked {times} times: {when}","{times}-mal gefragt: {when}"],hour:["at about {hour}:00","gegen {hour} Uhr"],promoted:["Promoted","\xDCbernommen"],waits:["Waits","Wartet"],faded:["Faded","Verblasst"],stale:["Its target is gone","Das Ziel gibt es nicht mehr"],unsettled:["Needed the LLM once|Needed the LLM {count} times","Brauchte einmal das LLM|Brauchte {count}-mal das LLM"],settle:["Review commands","Befehle pr\xFCfen"],more:["and {count} more","und {count} weitere"],ready:["Ready for the next dream","Bereit f\xFCr den n\xE4chsten Traum"],score:["Score {score}, needs {needed}","Bewertung {score}, n\xF6tig {needed}"],recalls:["Recalls {has}, needs {needed}","Abrufe {has}, n\xF6tig {needed}"],queries:["Different questions {has}, needs {needed}","Verschiedene Fragen {has}, n\xF6tig {needed}"],weight:["counts {percent} %","z\xE4hlt {percent} %"]}),A0=n({relevance:["Relevance","Relevanz"],frequency:["Frequency","H\xE4ufigkeit"],diversity:["Variety of questions","Vielfalt der Fragen"],recency:["Recency","Aktualit\xE4t"],consolidation:["Over several days","\xDCber mehrere Tage"],richness:["Richness","Gehalt"]}),C5=n({score:["score too low","Bewertung zu niedrig"],recalls:["too few recalls","zu wenige Abrufe"],queries:["too few different questions","zu wenige verschiedene Fragen"],approval:["needs approval","braucht eine Freigabe"],disputed:["disputed","umstritten"],expired:["no longer valid","nicht mehr g\xFCltig"],limit:["the night's limit was reached","Limit der Nacht erreicht"],changed:["changed meanwhile","inzwischen ge\xE4ndert"]});var $5=15,s1=L=>t`<a class="text" href=${m(`claim/${L.id}`)}>${L.text}</a>`,q=(L,H)=>t`<li>${L} ${H}</li>`,v1=L=>t`<span class="muted">${L}</span>`,d2=(L,H,C=a)=>t`<section class="phase">
    <h3>${L}</h3>
    <ul>
      ${H.length?H.slice(0,$5):q(v1(s("nothing")),a)}
      ${H.length>$5?q(v1(s("more",{count:H.length-$5})),a):a}
    </ul>
    ${C}
  </section>`;function A4(L,{weekday:H,hour:C}){let e=new Date(2024,0,1+(H??0)).toLocaleDateString(L.locale.language,{weekday:"long"});return[H!==null&&e,C!==null&&s("hour",{hour:C})].filter(Boolean).join(" ")}function D5({light:L,deep:H,commands:C,added:V,rolled_back_at:e}){if(e)return f(s("rolledBack"),"warn");let M=[["nPromoted",H.promoted.length,"good"],["nAdded",V.length,"good"],["nMerged",L.merged.length,"info"],["nFaded",H.faded.length,""],["nStale",C.stale.length,""]].filter(([,i])=>i);return M.length?M.map(([i,o,A])=>f(s(i,{count:o}),A)):v1(s("noChange"))}function N5(L,{kind:H,light:C,rem:V,deep:e,commands:r,added:M}){if(H==="backfill")return d2(s("added"),M.map(A=>q(s1(A),a)));let i=A=>v1(A.map(C5.or).join(", ")),o=t`<a href=${m("learning",{tab:"review"})}>${s("settle")}</a>`;return[d2(s("light"),C.merged.map(A=>q(s1(A),v1(s("duplicates",{count:A.duplicates.length}))))),d2(s("rem"),[...V.themes.map(A=>q(t`<span class="text">${s("theme",A)}</span>`,"")),...V.patterns.map(A=>q(s1(A),v1(s("asked",{times:A.times,when:A4(L,A)}))))]),d2(s("deep"),[...e.promoted.map(A=>q(f(s("promoted"),"good"),s1(A))),...e.faded.map(A=>q(f(s("faded")),s1(A))),...e.waiting.map(A=>q(f(s("waits")),t`${s1(A)} ${i(A.lacks)}`))]),d2(s("commands"),[...r.stale.map(({text:A})=>q(t`<q class="text">${A}</q>`,v1(s("stale")))),...r.unsettled.map(A=>q(t`<q class="text">${A.text}</q>`,t`${v1(s("unsettled",{count:A.times}))} ${$(L,A.plan)}`))],r.unsettled.length?o:a)]}var _5=L=>Math.round(L*100),n0=L=>t`<div class="stack">
    ${s1(L)}
    <div class="signals">
      ${Object.entries(L.signals).map(([H,{value:C,weight:V}])=>t`<label title=${s("weight",{percent:_5(V)})}>
            <span class="muted">${A0.or(H)}</span>
            <progress max="100" value=${_5(C)}>${_5(C)} %</progress>
          </label>`)}
    </div>
    <div class="row">
      ${L.lacks.length?"":f(s("ready"),"good")}
      ${[["score",s("score",{score:L.score,needed:L.needs.score})],["recalls",s("recalls",{has:L.recalls,needed:L.needs.recalls})],["queries",s("queries",{has:L.queries,needed:L.needs.queries})]].map(([H,C])=>f(C,L.lacks.includes(H)?"":"good"))}
      ${L.lacks.filter(H=>!(H in L.needs)).map(H=>f(C5.or(H),"warn"))}
    </div>
  </div>`;var T1=class extends E{constructor(){super(...arguments);this.busy=!1;this.schedule=new k(this,"next_dream",["dreams"]);this.runs=new F(this,"dreams",["dreams"],()=>this.tab==="diary"?{}:void 0);this.candidates=new F(this,"candidates",["claims","events"],()=>this.tab==="candidates"?{}:void 0)}get tab(){return this.param("tab")==="candidates"?"candidates":"diary"}async dream(C){if(this.busy)return;this.busy=!0;let V=await this.app.act("dream",{preview:C});this.busy=!1,this.preview=C?V:void 0,V&&!C&&(this.app.shell.toast({text:s("dreamt")}),this.setParams({tab:""})),await this.updateComplete,this.renderRoot.querySelector(C?".preview h2":".start")?.focus()}async rollBack(C){let V={title:s("rollBackTitle"),text:s("rollBackText"),confirm:s("rollBack")};if(!await this.app.shell.ask(V))return;let e=await this.app.act("roll_back",{dream_id:C.id});if(!e)return;let r=e.kept.length?s("kept",{count:e.kept.length}):"";this.app.shell.toast({text:`${s("restored",{count:e.restored.length})} ${r}`})}entry(C){return t`<details>
      <summary>
        <span class="row">
          <span class="grow"
            >${X(this.app.hass,C.at)}<br /><span class="muted">${s(C.kind)}</span></span
          >
          ${D5(C)}
        </span>
      </summary>
      <div class="stack">
        ${N5(this.app.hass,C)}
        ${C.rolled_back_at?a:t`<div><button @click=${()=>this.rollBack(C)}>${s("rollBack")}</button></div>`}
      </div>
    </details>`}previewCard(C){return t`<section class="card stack preview" aria-label=${s("previewTitle")}>
      <div class="row">
        <h2 class="grow" tabindex="-1">${s("previewTitle")}</h2>
        ${D5(C)}
      </div>
      ${N5(this.app.hass,C)}
      <div class="row">
        <button class="good" aria-busy=${this.busy} @click=${()=>this.dream(!1)}>
          ${s("apply")}
        </button>
        <button class="plain" @click=${()=>this.preview=void 0}>${s("close")}</button>
      </div>
    </section>`}render(){let C=this.schedule.value?.next_at,V=["diary","candidates"].map(e=>[e,s(e)]);return t`<div class="stack">
      <section class="card row">
        <div class="intro">
          <h2>${s("title")}</h2>
          <p>${s("intro")}</p>
          <p class="muted">
            ${C?t`${s("next")} ${X(this.app.hass,C)}`:C===null?s("off"):""}
          </p>
        </div>
        <button class="start" aria-busy=${this.busy} @click=${()=>this.dream(!0)}>
          ${s("preview")}
        </button>
      </section>
      ${this.preview?this.previewCard(this.preview):a}
      ${Q(s("title"),V,this.tab,e=>this.setParams({tab:e}))}
      ${this.tab==="diary"?N(this.runs,s("diary"),s("noDreams"),e=>this.entry(e)):N(this.candidates,s("candidates"),s("noCandidates"),n0)}
    </div>`}};T1.styles=[v,l`
      .intro {
        flex: 1 1 280px;
      }
      [aria-busy="true"] {
        opacity: 0.5;
        cursor: progress;
      }
      .preview {
        border-color: var(--primary-color);
      }
      .preview h2 {
        flex-basis: 240px;
        outline: none;
      }
      summary .grow {
        flex-basis: 160px;
      }
      .phase ul {
        display: grid;
        gap: 6px;
        padding: 4px 0;
        list-style: none;
      }
      .signals {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(125px, 1fr));
        gap: 6px 16px;
        font-size: 12px;
      }
      progress {
        display: block;
        width: 100%;
        height: 6px;
        overflow: hidden;
        border: 0;
        border-radius: 3px;
        background: var(--divider-color);
        appearance: none;
      }
      progress::-webkit-progress-bar {
        background: none;
      }
      progress::-webkit-progress-value {
        background: var(--primary-color);
      }
      progress::-moz-progress-bar {
        background: var(--primary-color);
      }
    `,J2],d([h()],T1.prototype,"preview",2),d([h()],T1.prototype,"busy",2),T1=d([x("eve-dreams")],T1);var _=n({fact:["Fact","Fakt"],preference:["Preference","Vorliebe"],instruction:["Instruction","Anweisung"],observation:["Past observation","Fr\xFChere Beobachtung"],inventory:["Inventory","Inventar"],interface:["Tool interface","Werkzeug-Schnittstelle"]}),B1=n({household:["Household","Haushalt"],user:["Private","Privat"],room:["Room","Raum"]}),A1=n({candidate:["Candidate","Kandidat"],active:["Active","Aktiv"],retired:["Retired","\xDCberholt"],invalid:["Invalid","Ung\xFCltig"]}),d0={candidate:"warn",active:"good",invalid:"bad"},H5=n({created:["Stored","Gespeichert"],supported:["New evidence","Neuer Beleg"],confirmed:["Confirmed","Best\xE4tigt"],approved:["Approved","Freigegeben"],promoted:["Promoted by a dream","Im Traum \xFCbernommen"],contradicted:["Contradicted","Widersprochen"],suspended:["Suspended by a correction","Durch eine Korrektur ausgesetzt"],restored:["Restored","Wiederhergestellt"],superseded:["Superseded","Abgel\xF6st"],refined:["Refined","Pr\xE4zisiert"],merged:["Merged","Zusammengef\xFChrt"],faded:["Faded","Verblasst"],edited:["Edited","Bearbeitet"],renamed:["Followed a rename","Einer Umbenennung gefolgt"],flagged:["Flagged","Markiert"],retired:["Retired","Als \xFCberholt markiert"],rejected:["Rejected","Abgelehnt"]}),Y=n({found:["Found by a search","Von einer Suche gefunden"],compiled:["Put into the context","In den Kontext gestellt"],handed:["Handed to the LLM","An das LLM \xFCbergeben"]}),W5=n({eve:["EVE","EVE"],llm:["LLM","LLM"],matcher:["Home Assistant","Home Assistant"],nobody:["Nobody","Niemand"]});var I5=["fact","preference","instruction","observation"],p2=[...I5,"inventory","interface"],p0=["household","user","room"],m0=["candidate","active","retired","invalid"],z5=n({scope:["Scope","Gilt f\xFCr"],kind:["Kind","Art"],said:["What people said","Alles Gesagte"],lifecycle:["Status","Status"],flagged:["Flag","Markierung"],onlyFlagged:["Flagged only","Nur markierte"]});function l0(L){let H=(C,V)=>V.find(e=>e===L(C))??"";return{query:L("query").trim(),scope:H("scope",p0),kind:H("kind",["said",...p2]),lifecycle:H("lifecycle",m0),flagged:H("flagged",["1"])}}var G5=({kind:L})=>I5.includes(L),s0=(L,{scope:H,kind:C,lifecycle:V,flagged:e})=>["",L.scope].includes(H)&&(C==="said"?G5(L):["",L.kind].includes(C))&&["",L.lifecycle].includes(V)&&(L.flagged||!e);function v0(L,H,C){let V=(r,M)=>r.map(i=>[i,M.or(i)]),e=(r,M)=>J(z5(r),M,L[r],i=>C({[r]:i}));return t`${H||L.scope?e("scope",V(p0,B1)):""}
  ${e("kind",H?[["said",z5("said")],...V(p2,_)]:V(I5,_))}
  ${e("lifecycle",V(m0,A1))}
  ${e("flagged",[["1",z5("onlyFlagged")]])}`}var g=n({search:["Search the memory","Ged\xE4chtnis durchsuchen"],display:["Show as","Darstellung"],cloud:["Cloud","Wolke"],list:["List","Liste"],claims:["Claims","Aussagen"],empty:["EVE has not been told anything yet. Say \u201CRemember that the spare key is in the shed\u201D.","EVE hat sich noch nichts gemerkt. Sag zum Beispiel \u201EMerk dir, dass der Ersatzschl\xFCssel im Schuppen liegt\u201C."],noMatch:["Nothing matches. Try other words or fewer filters.","Nichts gefunden. Versuch andere W\xF6rter oder weniger Filter."],noCloud:["This browser cannot draw the cloud, so here is the list.","Dieser Browser kann die Wolke nicht zeichnen. Hier ist die Liste."],count:["{count} claim|{count} claims","{count} Aussage|{count} Aussagen"],matches:["The best match stands out.|The {count} best matches stand out.","Der beste Treffer ist hervorgehoben.|Die {count} besten Treffer sind hervorgehoben."],nearness:["Nearness does not mean similarity. Only a line says that two claims are related.","N\xE4he bedeutet keine \xC4hnlichkeit. Nur eine Linie zeigt, dass zwei Aussagen zusammenh\xE4ngen."],stage:["3D cloud of claims. The list has the same.","3D-Wolke der Aussagen. Die Liste zeigt dasselbe."],help:["Drag to turn, scroll or pinch to zoom. Keys: arrows turn, + and \u2212 zoom, N and P go from point to point, Enter opens.","Ziehen dreht, Scrollen oder zwei Finger zoomen. Tasten: Pfeile drehen, + und \u2212 zoomen, N und P gehen von Punkt zu Punkt, Enter \xF6ffnet."],zoomIn:["Zoom in","Vergr\xF6\xDFern"],zoomOut:["Zoom out","Verkleinern"],fit:["Fit into view","Alles ins Bild holen"],"immersive-vr":["View in VR","In VR ansehen"],"immersive-ar":["View in AR","In AR ansehen"],noSession:["VR or AR could not be started.","VR oder AR lie\xDF sich nicht starten."],legend:["Legend","Legende"],hollow:["Hollow: candidate","Hohl: Kandidat"],faint:["Pale: retired or invalid","Blass: \xFCberholt oder ung\xFCltig"],ringed:["Ring: flagged","Ring: markiert"]});var n4=["#0072b2","#b87a00","#c2407f","#008561","#6b6b6b","#c24a00"],d4=["#56b4e9","#f0e442","#e08fbc","#1fc497","#a8a8a8","#f5822e"],U5="M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8",p4=[U5,"M3 3h10v10H3z","M8 2l7 12H1z","M8 1l7 7-7 7-7-7z","M6 1h4v5h5v4h-5v5H6v-5H1V6h5z","M4 1l4 4 4-4 3 3-4 4 4 4-3 3-4-4-4 4-3-3 4-4-4-4z"],u0=(L,H)=>(H?d4:n4)[L]??"gray";function c0(L,H,C){let V=Math.max(p2.indexOf(L.kind),0);return{shape:V,colour:u0(V,C),hollow:L.lifecycle==="candidate",faint:L.lifecycle==="retired"||L.lifecycle==="invalid",ringed:L.flagged,hidden:!s0(L,H)}}var x0=(L,H)=>t`<li class="row">
    <svg viewBox="0 0 16 16" width="14" fill="currentColor" aria-hidden="true">${H}</svg>${L}
  </li>`;function Z0(L,H){let C=y1`<path d=${U5} fill="none" stroke="currentColor" stroke-width="2"/>`,V=[["hollow",C],["faint",y1`<path d=${U5} opacity="0.35"/>`],["ringed",y1`${C}<circle cx="8" cy="8" r="3"/>`]];return t`<ul class="legend row" aria-label=${g("legend")}>
    ${p2.map((e,r)=>L.some(M=>M.shape===r)?x0(_.or(e),y1`<path d=${p4[r]} fill=${u0(r,H)}/>`):"")}
    ${V.map(([e,r])=>L.some(M=>M[e])?x0(g(e),r):"")}
  </ul>`}var N1=n({approve:["Approve","Freigeben"],retire:["No longer true","Gilt nicht mehr"],reject:["Reject","Ablehnen"],share:["Share","Teilen"]}),m4=n({approve:["Approved.","Freigegeben."],retire:["Retired. EVE no longer uses it.","\xDCberholt. EVE verwendet das nicht mehr."],reject:["Rejected. EVE does not use it.","Abgelehnt. EVE verwendet das nicht."],share:["Shared with the household.","Mit dem Haushalt geteilt."]}),S0=n({disputed:["Disputed","Umstritten"],subject_removed:["Device or room is gone","Ger\xE4t oder Raum fehlt"],secret:["Secret","Geheimnis"],expired:["Expired","Abgelaufen"]});function Q5(L,{scope:H,area_id:C}){let V=L.areas[C??""]?.name;return V?`${B1.or(H)}: ${V}`:B1.or(H)}var l4=(L,H)=>`${_.or(H.kind)} \xB7 ${Q5(L,H)}`,s4=({lifecycle:L,flag:H,valid_until:C})=>[f(A1.or(L),d0[L]),H?f(S0.or(H),"bad"):a,C&&Date.parse(C)<Date.now()?f(S0("expired")):a],_1=(L,H)=>t`${s4(H)}<span class="muted text">${l4(L,H)}</span>`;async function V5(L,H,C){let V=await L.act("review_claim",{claim_id:H,verdict:C});return V&&L.shell.toast({text:m4(C)}),V}var h0=[v,l`
    :host {
      position: relative;
    }
    .scene {
      height: clamp(320px, 100vh - 370px, min(760px, 100vw));
      border-radius: 8px;
      cursor: grab;
    }
    .scene.pointing {
      cursor: pointer;
    }
    canvas {
      display: block;
      width: 100%;
      height: 100%;
      /* The controls set one of their own. */
      cursor: inherit !important;
    }
    .tools {
      position: absolute;
      top: 0;
      right: 0;
      justify-content: flex-end;
    }
    .tool {
      width: 40px;
      padding: 0;
    }
    a.card {
      position: absolute;
      bottom: 0;
      left: 0;
      display: grid;
      gap: 4px;
      max-width: min(100%, 420px);
      padding: 8px 12px;
      background: var(--card-background-color);
      color: inherit;
      text-decoration: none;
    }
    .words {
      display: -webkit-box;
      overflow: hidden;
      color: var(--eve-accent);
      font-size: 16px;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 3;
    }
  `];var g0=["immersive-vr","immersive-ar"],[L5,m2,v4]=[Math.PI/16,1.25,6],C1=class extends y{constructor(){super(...arguments);this.modes=[];this.found=new k(this,"claims",["claims"],()=>this.chosen?{query:this.chosen}:void 0)}connectedCallback(){super.connectedCallback(),this.start().catch(()=>this.dispatchEvent(new Event("no-cloud",{composed:!0})))}disconnectedCallback(){super.disconnectedCallback(),this.cloud?.close(),this.cloud=this.canvas=void 0}async start(){let C=this.canvas=document.createElement("canvas"),V=C.getContext("webgl2",{antialias:!0,depth:!1});if(!V)throw new Error("No WebGL");let r=await import(new URL("cloud.js",import.meta.url).href);if(await this.updateComplete,this.canvas!==C)return V.getExtension("WEBGL_lose_context")?.loseContext();this.cloud=new r.Cloud(C,V);let M=await Promise.all(g0.map(async i=>navigator.xr?.isSessionSupported(i).catch(()=>!1)));this.modes=g0.filter((i,o)=>M[o])}updated(C){(C.has("picture")||C.has("cloud"))&&this.cloud?.show(this.picture),C.has("chosen")&&this.cloud?.choose(this.chosen)}async immerse(C){try{let V=await navigator.xr?.requestSession(C);V&&await(this.cloud?.enter(V)??V.end())}catch{this.app.shell.toast({text:g("noSession")})}}open(){this.chosen&&o1(m(`claim/${this.chosen}`))}hover(C){C.pointerType==="mouse"&&!C.buttons&&(this.chosen=this.cloud?.idAt(C))}release(C){let{pressed:V}=this;!V||!V.isPrimary||C.button||Math.hypot(C.x-V.x,C.y-V.y)>v4||(this.chosen=this.cloud?.idAt(C),C.pointerType==="mouse"&&this.open())}press(C){let{cloud:V}=this;if(!V||C.ctrlKey||C.metaKey||C.altKey)return;let e={arrowleft:()=>V.turn(-L5,0),arrowright:()=>V.turn(L5,0),arrowup:()=>V.turn(0,-L5),arrowdown:()=>V.turn(0,L5),"+":()=>V.zoom(m2),"=":()=>V.zoom(m2),"-":()=>V.zoom(1/m2),home:()=>V.fit(),n:()=>this.chosen=V.idBeside(1),p:()=>this.chosen=V.idBeside(-1),escape:()=>this.chosen=void 0,enter:()=>this.open()}[C.key.toLowerCase()];e&&C.preventDefault(),e?.()}card(C){return C?t`<a class="card" href=${m(`claim/${C.id}`)}>
      <span class="text words">${C.text}</span>
      <small class="row">${_1(this.app.hass,C)}</small>
    </a>`:a}render(){let C=(V,e,r)=>t`<button class="tool" aria-label=${V} title=${V} @click=${r}>
        ${P(e)}
      </button>`;return t`<div
        class="scene ${this.chosen?"pointing":""}"
        role="application"
        tabindex="0"
        aria-label=${g("stage")}
        aria-description=${g("help")}
        aria-busy=${!this.cloud}
        @pointerdown=${V=>this.pressed=V}
        @pointermove=${this.hover}
        @pointerup=${this.release}
        @keydown=${this.press}
      >
        ${this.canvas}
      </div>
      <div class="tools row">
        ${this.modes.map(V=>t`<button @click=${()=>this.immerse(V)}>${g(V)}</button>`)}
        ${C(g("zoomIn"),q2,()=>this.cloud?.zoom(m2))}
        ${C(g("zoomOut"),C0,()=>this.cloud?.zoom(1/m2))}
        ${C(g("fit"),q3,()=>this.cloud?.fit())}
      </div>
      <div role="status">${this.card(this.found.value?.items[0])}</div>`}};C1.styles=h0,d([O({attribute:!1})],C1.prototype,"picture",2),d([h()],C1.prototype,"canvas",2),d([h()],C1.prototype,"cloud",2),d([h()],C1.prototype,"chosen",2),d([h()],C1.prototype,"modes",2),C1=d([x("eve-cloud-stage")],C1);var W1=class extends y{constructor(){super(...arguments);this.all=new k(this,"claim_cloud",["claims"]);this.found=new k(this,"claim_cloud",["claims"],()=>this.filters.query?this.filters:void 0);this.theme=new MutationObserver(()=>setTimeout(()=>this.requestUpdate()))}connectedCallback(){super.connectedCallback(),this.theme.observe(document.documentElement,{attributeFilter:["style"]})}disconnectedCallback(){super.disconnectedCallback(),this.theme.disconnect()}status(C,V){let e=this.found.value?.ids.length;return this.found.error?this.found.error:!V||e===0?g("noMatch"):e?g("matches",{count:e}):g("count",{count:V})+(C.groups.some(G5)?"":`. ${g("empty")}`)}card(C){if(!C.ids.length)return t`<div class="card">${U(g("empty"))}</div>`;let V=z2(this.app.hass),e=C.groups.map(A=>c0(A,this.filters,V)),r=C.group_of.filter(A=>!e[A]?.hidden).length,M=this.found.value&&new Set(this.found.value.ids),i={graph:C,looks:e,matches:M,lineColour:getComputedStyle(this).color},o=e.filter(A=>!A.hidden);return t`<div class="card stack">
      <p role="status">${this.status(C,r)}</p>
      <eve-cloud-stage .app=${this.app} .picture=${i}></eve-cloud-stage>
      ${r?Z0(o,V):a}
      <p>${g("nearness")}<br /><small class="muted">${g("help")}</small></p>
    </div>`}render(){return B(this.all,C=>this.card(C))}};W1.styles=[v,l`
      .legend {
        gap: 4px 16px;
        padding: 0;
      }
      .legend li {
        gap: 6px;
      }
    `],d([O({attribute:!1})],W1.prototype,"filters",2),W1=d([x("eve-cloud-card")],W1);var z1=class extends y{constructor(){super(...arguments);this.claims=new F(this,"claims",["claims"],()=>this.filters)}async decide(C,V,e){if(C.detail>1)return;let r=C.target.closest("li"),M=r?.nextElementSibling??r?.previousElementSibling;if(!await V5(this.app,V.id,e))return;(!this.filters.lifecycle&&!this.filters.flagged?r:M)?.querySelector("a")?.focus({preventScroll:!0}),await this.claims.refresh()}row(C){let V=(r,M)=>t`<button
        class=${M}
        aria-describedby="text-${C.id}"
        @click=${i=>this.decide(i,C,r)}
      >
        ${N1(r)}
      </button>`,e=t`<div class="row">
      ${V("reject","bad")}${V("approve","good")}
    </div>`;return t`<div class="row">
      <a href=${m(`claim/${C.id}`)}>
        <span class="text words" id="text-${C.id}">${C.text}</span>
        <small class="row">
          ${_1(this.app.hass,C)}
          <span class="muted">${G(this.app.hass,C.stated_at)}</span>
        </small>
      </a>
      ${C.lifecycle==="candidate"?e:a}
    </div>`}render(){let C=g(Object.values(this.filters).some(Boolean)?"noMatch":"empty");return N(this.claims,g("claims"),C,V=>this.row(V))}};z1.styles=[v,l`
      .list.card {
        padding: 0;
      }
      a {
        display: grid;
        flex: 1 1 280px;
        gap: 4px;
        min-width: 0;
        min-height: 40px;
        color: inherit;
      }
      a:hover {
        text-decoration: none;
      }
      a:hover .words {
        text-decoration: underline;
      }
      .words {
        display: -webkit-box;
        overflow: hidden;
        font-size: 16px;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 4;
      }
      small.row {
        gap: 2px 8px;
        font-size: 12px;
      }
    `],d([O({attribute:!1})],z1.prototype,"filters",2),z1=d([x("eve-claim-list")],z1);var x4=300,I1=class extends E{constructor(){super(...arguments);this.cannotDraw=!1;this.onPhone=matchMedia("(max-width: 700px)").matches}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.typing)}get display(){if(this.cannotDraw)return"list";let C=this.param("view");return C==="cloud"||C==="list"?C:this.onPhone||this.cameToReview?"list":"cloud"}get cameToReview(){return this.param("lifecycle")==="candidate"||this.param("flagged")==="1"}filter(C){this.setParams({...C,view:this.display})}type(C){let V=C.target.value;clearTimeout(this.typing),this.typing=window.setTimeout(()=>this.filter({query:V}),x4)}render(){let{app:C,display:V}=this,e=l0(M=>this.param(M)),r=["cloud","list"].map(M=>[M,g(M)]);return t`<div class="stack">
      <div class="row" role="search">
        <input
          class="grow"
          type="search"
          aria-label=${g("search")}
          placeholder=${g("search")}
          .value=${this.param("query")}
          @input=${this.type}
        />
        ${this.cannotDraw?a:Q(g("display"),r,V,M=>this.setParams({view:M}))}
      </div>
      <div class="row">${v0(e,C.isAdmin,M=>this.filter(M))}</div>
      ${this.cannotDraw?t`<p class="alert info" role="status">${g("noCloud")}</p>`:a}
      ${V==="list"?t`<eve-claim-list .app=${C} .filters=${e}></eve-claim-list>`:t`<eve-cloud-card
              .app=${C}
              .filters=${e}
              @no-cloud=${()=>this.cannotDraw=!0}
            ></eve-cloud-card>`}
    </div>`}};I1.styles=[v,l`
      input.grow {
        flex-basis: 240px;
      }
      .chips button {
        min-height: 40px;
      }
    `],d([h()],I1.prototype,"cannotDraw",2),I1=d([x("eve-explorer")],I1);var P1=n({replies:["{count} reply that used it is erased.|{count} replies that used it are erased.","{count} Antwort, die darauf beruht, wird gel\xF6scht.|{count} Antworten, die darauf beruhen, werden gel\xF6scht."],quotes:["{count} other memory loses a quote.|{count} other memories lose a quote.","{count} andere Erinnerung verliert ein Zitat.|{count} andere Erinnerungen verlieren ein Zitat."],checkpoints:["{count} long task loses its notes.|{count} long tasks lose their notes.","{count} lange Aufgabe verliert ihre Notizen.|{count} lange Aufgaben verlieren ihre Notizen."],proposals:["{count} extraction loses its proposal and note.|{count} extractions lose their proposal and note.","{count} Auswertung verliert Vorschlag und Notiz.|{count} Auswertungen verlieren Vorschlag und Notiz."],commands:["EVE loses what it learned there about these commands:","EVE verliert, was es dabei \xFCber diese Befehle gelernt hat:"],lines:["These lines are deleted from your files:","Diese Zeilen werden aus deinen Dateien gel\xF6scht:"],keptCommands:["These commands stay, because they were taught or judged:","Diese Befehle bleiben, weil sie beigebracht oder bewertet wurden:"],stays:["These memories stay:","Diese Erinnerungen bleiben:"],household:["with the household: {text}","beim Haushalt: {text}"],own:["with you: {text}","bei dir: {text}"],other:["with {user}: the private original, which only {user} can forget","bei {user}: das private Original, das nur {user} vergessen lassen kann"]});function e5(L,H=[]){return H.length?[L,...H.map(C=>`\u2022 ${C}`)].join(`
`):""}function r5(L){let H=["replies","quotes","checkpoints","proposals"].filter(e=>L[e]).map(e=>P1(e,{count:L[e]??0})),C=L.lines?.map(({file:e,text:r})=>`${e}: ${r}`),V=L.stays?.map(({scope:e,user:r,text:M})=>M===null?P1("other",{user:r??""}):P1(e==="user"?"own":"household",{text:M}));return[H.join(" "),e5(P1("commands"),L.commands),e5(P1("lines"),C),e5(P1("keptCommands"),L.kept_commands),e5(P1("stays"),V)].filter(Boolean)}var u=n({back:["All claims","Alle Aussagen"],edit:["Edit","Bearbeiten"],text:["Text","Text"],save:["Save","Speichern"],cancel:["Cancel","Abbrechen"],follows:["This claim follows a device, a tool or a note. Its text can be changed only there.","Diese Aussage folgt einem Ger\xE4t, einem Werkzeug oder einer Notiz. Ihr Text l\xE4sst sich nur dort \xE4ndern."],shareTitle:["Share with the household?","Mit dem Haushalt teilen?"],shareText:["Everyone at home, and every voice satellite, can then be told this text. Its evidence and history stay private.","Alle im Haushalt und jeder Sprachsatellit k\xF6nnen diesen Text dann erfahren. Belege und Verlauf bleiben privat."],forget:["Forget","Vergessen"],forgetTitle:["Forget this for good?","Endg\xFCltig vergessen?"],forgetClaim:["The claim goes, with its evidence, history and activity.","Die Aussage wird samt Belegen, Verlauf und Aktivit\xE4t gel\xF6scht."],forgetDuplicates:["So does {count} duplicate of it.|So do {count} duplicates of it.","Ebenso {count} Duplikat.|Ebenso {count} Duplikate."],forgetShared:["It was shared: both the private copy and the household's go.","Sie wurde geteilt: Die private Fassung und die des Haushalts werden gel\xF6scht."],forgetTurns:["One sentence that it came from or that repeats it goes too.|The {count} sentences that it came from or that repeat it go too.","Auch ein Satz, aus dem sie stammt oder der sie wiederholt, wird gel\xF6scht.|Auch die {count} S\xE4tze, aus denen sie stammt oder die sie wiederholen, werden gel\xF6scht."],forgetOthers:["Where other users repeated it in private, it stays with them.","Wo andere Benutzer sie privat wiederholt haben, bleibt sie bei ihnen."],forgetFinal:["This cannot be undone.","Das l\xE4sst sich nicht r\xFCckg\xE4ngig machen."],forgetSource:["It comes back as long as its device or tool exists.","Solange es ihr Ger\xE4t oder Werkzeug gibt, kommt sie wieder."],forgotten:["Forgotten.","Vergessen."],activity:["Activity","Aktivit\xE4t"],never:["Never","Noch nie"],times:["Once|{count} times","Einmal|{count}-mal"],counted:["Counts the events that are still kept and that you may see.","Gez\xE4hlt sind die Ereignisse, die noch gespeichert sind und die du sehen darfst."],allEvents:["All its events","Alle Ereignisse dazu"],about:["Details","Details"],id:["ID","ID"],kind:["Kind","Art"],scope:["Scope","Gilt f\xFCr"],lifecycle:["Status","Status"],review:["Review policy","Pr\xFCfung"],writer:["Origin","Herkunft"],created_at:["Stored","Gespeichert"],stated_at:["Last backed","Zuletzt belegt"],valid_from:["Valid from","G\xFCltig ab"],valid_until:["Valid until","G\xFCltig bis"],subjects:["Speaks of","Handelt von"],evidence:["Evidence","Belege"],noEvidence:["None is left.","Es sind keine mehr da."],kept:["Open the conversation","Zum Gespr\xE4ch"],gone:["The conversation is no longer stored","Das Gespr\xE4ch ist nicht mehr gespeichert"],private:["From someone's private conversation","Aus einem privaten Gespr\xE4ch"],relations:["Relations","Beziehungen"],history:["History","Verlauf"],formerText:["Before:","Vorher:"],payload:["Payload","Zusatzdaten"]}),f0=n({disputed:["Another claim says otherwise. Approve this one if it is right.","Eine andere Aussage widerspricht. Gib diese frei, wenn sie stimmt."],secret:["It gives a password or code away, so EVE no longer uses it. Forget it.","Sie verr\xE4t ein Passwort oder einen Code, darum nutzt EVE sie nicht mehr. Lass sie vergessen."],subject_removed:["A device or room that it names is gone. Approve it if it still holds.","Ein Ger\xE4t oder Raum, den sie nennt, fehlt. Gib sie frei, wenn sie weiter gilt."]}),O0=n({correction:["Stands until someone corrects it","Gilt, bis jemand sie korrigiert"],dream:["A confirmation or a dream makes it active","Wird durch Best\xE4tigung oder im Traum aktiv"],approval:["Only an approval makes it active","Wird nur durch eine Freigabe aktiv"],source:["Follows its source","Folgt ihrer Quelle"]}),k0=n({asked:["EVE was asked to remember it","EVE sollte sie sich merken"],stated:["Stated in a conversation","Im Gespr\xE4ch gesagt"],heard:["Picked up in a conversation","Im Gespr\xE4ch aufgeschnappt"],registry:["Home Assistant's devices and rooms","Ger\xE4te und R\xE4ume in Home Assistant"],tool:["A tool call","Ein Werkzeugaufruf"],note:["MEMORY.md","MEMORY.md"],backfill:["A daily note","Eine Tagesnotiz"]}),y0=n({quote:["Quote","Zitat"],tool_result:["A tool's result","Ergebnis eines Werkzeugs"],registry:["Entry in Home Assistant","Eintrag in Home Assistant"],note:["Line of a note","Zeile einer Notiz"]}),w0=n({supersedes_out:["Supersedes","Ersetzt"],supersedes_in:["Superseded by","Ersetzt durch"],refines_out:["Refines","Pr\xE4zisiert"],refines_in:["Refined by","Pr\xE4zisiert durch"],contradicts_out:["Contradicts","Widerspricht"],contradicts_in:["Contradicted by","Im Widerspruch zu"],duplicates_out:["Duplicate of","Duplikat von"],duplicates_in:["Has the duplicate","Hat das Duplikat"],part_of_out:["Part of","Geh\xF6rt zu"],part_of_in:["Contains","Enth\xE4lt"]});var b0=200;function T0({text:L}){let H=[...L];return H.length>b0?`${H.slice(0,b0).join("")}\u2026`:L}function B0({lifecycle:L,flag:H,scope:C}){if(H==="secret")return[];let V=L==="active"||L==="candidate";return[["approve",L!=="active"||!!H],["retire",V],["reject",L!=="invalid"],["share",V&&C==="user"]].filter(([,r])=>r).map(([r])=>r)}async function P0(L,H,C){if(C==="share"){let e=`${T0(H)}

${u("shareText")}`,r={title:u("shareTitle"),text:e,confirm:N1(C)};if(!await L.shell.ask(r))return}let V=(await V5(L,H.id,C))?.id;V&&V!==H.id&&o1(m(`claim/${V}`))}async function E0(L,H){let C=await L.act("forget",{claim_id:H.id});if(!C)return;let V=C.claims-(C.shared?2:1),r=[u("forgetClaim"),C.shared&&u("forgetShared"),V>0&&u("forgetDuplicates",{count:V}),C.turns&&u("forgetTurns",{count:C.turns}),H.scope!=="user"&&u("forgetOthers"),["registry","tool"].includes(H.writer)&&u("forgetSource")].filter(Boolean).join(" "),M=[T0(H),r,...r5(C),u("forgetFinal")].join(`

`),i={title:u("forgetTitle"),text:M,confirm:u("forget"),destructive:!0};await L.shell.ask(i)&&await L.act("forget",{claim_id:H.id,confirm:!0})&&(L.shell.toast({text:u("forgotten")}),location.pathname===m(`claim/${H.id}`)&&o1(m("explorer"),!0))}var u4=["created_at","stated_at","valid_from","valid_until"],G1=(L,H)=>t`<section class="card stack" aria-label=${L}>
    <h3>${L}</h3>
    ${H}
  </section>`,M5=(L,H)=>t`<ul class="list">
    ${L.map(C=>t`<li>${H(C)}</li>`)}
  </ul>`,R0=({id:L,text:H})=>t`<a class="text" href=${m(`claim/${L}`)}>${H}</a>`,F0=(L,{id:H,activity:C})=>G1(u("activity"),t`${M5(C,({station:V,count:e,last_at:r})=>t`<a class="station" href=${m("timeline",{claim_id:H,station:V})}>
            <span>${Y.or(V)}</span>
            <span class="muted">
              ${r?t`${u("times",{count:e})} · ${G(L,r)}`:u("never")}
            </span>
          </a>`)} <small class="muted">${u("counted")}</small>
      <a href=${m("timeline",{claim_id:H})}>${u("allEvents")}</a>`);function $0(L,H){let C=[[u("kind"),_.or(H.kind)],[u("scope"),Q5(L,H)],[u("lifecycle"),A1.or(H.lifecycle)],[u("review"),O0.or(H.review)],[u("writer"),k0.or(H.writer)],...u4.map(e=>[u(e),H[e]&&X(L,H[e])]),[u("subjects"),H.subjects.map(({name:e})=>e).join(", ")],[u("id"),t`<code>${H.id}</code>`]],V=([e,r])=>r?t`<dt>${e}</dt>
          <dd class="text">${r}</dd>`:a;return G1(u("about"),t`<dl class="facts">${C.map(V)}</dl>`)}function D0(L,{evidence:H}){let C=({basis:e,at:r,quote:M,pointer:i,turn:o,turn_id:A})=>t`${M?t`<blockquote class="text">${M}</blockquote>`:a}
      <div class="muted">${y0.or(e)} · ${X(L,r)}</div>
      ${i?t`<code>${i}</code>`:a}
      ${o==="kept"?t`<a href=${m(`turn/${A}`)}>${u(o)}</a>`:o&&t`<div class="muted">${u(o)}</div>`}`,V=t`<p class="muted">${u("noEvidence")}</p>`;return G1(u("evidence"),H.length?M5(H.toReversed(),C):V)}function N0({relations:L}){let H=C=>t`<span class="muted">${w0.or(`${C.link}_${C.direction}`)}</span
      >${R0(C)}`;return L.length?G1(u("relations"),M5(L,H)):a}function _0(L,{transitions:H}){let C=({at:V,change:e,lifecycle:r,former_text:M,claim:i,user:o})=>t`<div>${H5.or(e)}</div>
      <div class="muted text">
        ${A1.or(r)} · ${X(L,V)}${o?` \xB7 ${o}`:""}
      </div>
      ${M?t`<div class="text">${u("formerText")} ${M}</div>`:a}
      ${i?R0(i):a}`;return G1(u("history"),M5(H.toReversed(),C))}var W0=({payload:L})=>Object.keys(L).length?G1(u("payload"),t`<pre>${JSON.stringify(L,null,2)}</pre>`):a;var z0=[v,l`
    h2 {
      white-space: pre-line;
    }
    h2:focus-visible {
      outline: none;
    }
    .back {
      justify-self: start;
    }
    section.stack {
      gap: 4px;
    }
    section a {
      display: flex;
      align-items: center;
      min-height: 40px;
    }
    .list > li {
      padding: 8px 0;
    }
    .station {
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0 12px;
    }
    blockquote {
      margin: 0 0 4px;
      padding-inline-start: 12px;
      border-inline-start: 3px solid var(--divider-color);
    }
    textarea {
      resize: vertical;
    }
    form .field {
      flex: none;
    }
  `];var U1=class extends E{constructor(){super(...arguments);this.arrived=!1;this.claim=new k(this,"claim",["claims","events"],()=>({claim_id:this.item||"?"}))}willUpdate(C){C.has("item")&&([this.editing,this.arrived]=[void 0,!1])}updated(){this.arrived||!this.claim.value||(this.arrived=!0,this.focusOn("h2"))}async focusOn(C){await this.updateComplete,this.renderRoot.querySelector(C)?.focus()}edit(C){this.editing=C,this.focusOn(C===void 0?"#edit":"textarea")}async save(C){C.preventDefault();let V=new FormData(C.target).get("text");await this.app.act("review_claim",{claim_id:this.item,text:V})&&(await this.claim.refresh(),this.edit())}async decide(C,V){await P0(this.app,C,V),await this.claim.refresh(),await this.focusOn("h2")}editor(C){let V=e=>e.key==="Escape"&&this.edit();return t`<form class="card stack" @submit=${this.save} @keydown=${V}>
      <label class="field">
        <span>${u("text")}</span>
        <textarea name="text" rows="4" required .value=${C}></textarea>
      </label>
      <div class="row">
        <button>${u("save")}</button>
        <button type="button" class="plain" @click=${()=>this.edit()}>${u("cancel")}</button>
      </div>
    </form>`}head(C){let V=t`<button id="edit" @click=${()=>this.edit(C.text)}>
      ${u("edit")}
    </button>`;return t`<div class="card stack">
      <h2 class="text" tabindex="-1">${C.text}</h2>
      <div class="row">${_1(this.app.hass,C)}</div>
      ${C.flag?t`<p class="alert warn">${f0.or(C.flag)}</p>`:a}
      ${C.editable?a:t`<p class="muted">${u("follows")}</p>`}
      <div class="row">
        ${B0(C).map(e=>t`<button
              class=${e==="approve"?"good":""}
              @click=${r=>r.detail<2&&this.decide(C,e)}
            >
              ${N1(e)}
            </button>`)}
        ${C.editable?V:a}
        <button class="bad" @click=${()=>E0(this.app,C)}>${u("forget")}</button>
      </div>
    </div>`}render(){let{hass:C}=this.app;return t`<div class="stack">
      <a class="button back" href=${m("explorer")}>${P(G2)}${u("back")}</a>
      ${this.editing===void 0?a:this.editor(this.editing)}
      ${B(this.claim,V=>t`${this.editing===void 0?this.head(V):a}
            <div class="columns">
              <div class="stack">
                ${D0(C,V)} ${F0(C,V)} ${N0(V)}
              </div>
              <div class="stack">
                ${$0(C,V)} ${_0(C,V)} ${W0(V)}
              </div>
            </div>`)}
    </div>`}};U1.styles=z0,d([h()],U1.prototype,"editing",2),U1=d([x("eve-inspector")],U1);var w=n({right:["Right","Richtig"],wrong:["Wrong","Falsch"],reject:["Reject","Ablehnen"],rejectHint:["Do not learn from this","Daraus nichts lernen"],withdraw:["Withdraw","Zur\xFCcknehmen"],undo:["Undo","R\xFCckg\xE4ngig"],why:["Why?","Warum?"],private:["Only you see this","Nur f\xFCr dich sichtbar"],toApprovals:["To approvals","Zu den Freigaben"],quoted:["\u201C{text}\u201D","\u201E{text}\u201C"]}),Q1=n({confirm:["Right: \u201C{text}\u201D","Richtig: \u201E{text}\u201C"],refute:["Wrong: \u201C{text}\u201D","Falsch: \u201E{text}\u201C"],reject:["Rejected: \u201C{text}\u201D","Abgelehnt: \u201E{text}\u201C"],withdraw:["Withdrawn: \u201C{text}\u201D","Zur\xFCckgenommen: \u201E{text}\u201C"],sensitive:["Right, but it runs only once you approve it under Approvals.","Richtig, l\xE4uft aber erst, wenn du es unter Freigaben freigibst."]}),I0=n({eve:["EVE worked it out","Von EVE erschlossen"],llm:["The LLM did this","Vom LLM ausgef\xFChrt"],matcher:["Home Assistant did this","Von Home Assistant ausgef\xFChrt"]}),c4=n({open:["Still learning","Wird noch gelernt"],automatic:["Confirmed automatically","Automatisch best\xE4tigt"],confirm:["Confirmed by a person","Von Hand best\xE4tigt"],taught:["Taught","Beigebracht"],replaced:["Taught, no longer used","Beigebracht, nicht mehr genutzt"],refute:["Marked wrong","Als falsch markiert"],suspend:["Corrected or reversed","Korrigiert oder r\xFCckg\xE4ngig gemacht"],reject:["Rejected","Abgelehnt"]}),Z4={automatic:"info",confirm:"good",taught:"good",refute:"bad",suspend:"warn"},t5=L=>f(c4.or(L.status),Z4[L.status]),j1=L=>t`<p class="sentence text">${w("quoted",{text:L})}</p>`;function i5(L,H){let C=[I0.has(H.source)&&I0(H.source),L.areas[H.area_id??""]?.name,H.private&&w("private")].filter(Boolean);return t`<span class="origin muted text">
    ${C.map(V=>`${V} \xB7 `)}${G(L,H.at)}
  </span>`}var o5=L=>L.source==="taught"?a:t`<a class="why" href=${m(`turn/${L.id}`)}>${w("why")}</a>`,j=l`
  .sentence {
    font-size: 17px;
    font-weight: 500;
    line-height: 1.35;
  }
  .origin {
    font-size: 12px;
  }
  .why {
    display: inline-flex;
    align-items: center;
    min-height: 40px;
    padding: 0 12px;
    font-weight: 500;
  }
  .entry {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 8px 16px;
  }
  .entry > .stack {
    flex: 1 1 300px;
    gap: 4px;
  }
  h3 {
    padding: 0 8px;
  }
  .intro {
    padding: 0 8px;
    color: var(--secondary-text-color);
  }
`;var a5=n({label:["Actions","Aktionen"],intro:["What EVE has seen done, and the ways in which you say it. Choose a sentence to see what its words mean to EVE.","Was EVE beobachtet hat und wie ihr es sagt. W\xE4hle einen Satz, um zu sehen, was seine W\xF6rter f\xFCr EVE bedeuten."],empty:["EVE knows no action yet. Give it a command, or teach it a phrase.","EVE kennt noch keine Aktion. Gib einen Befehl oder bring einen Satz bei."],all:["All phrasings","Alle Formulierungen"]}),E1=class extends y{constructor(){super(...arguments);this.open=!1;this.all=new F(this,"learning/phrasings",["learning"],()=>this.open?{action_id:this.action.id}:void 0)}render(){let{action:C,all:V}=this,e=r=>{let{text:M,language:i}=r;return t`<li>
        <a href=${m("learning",{tab:"diagnosis",text:M,language:i})}>
          <span class="text">${w("quoted",{text:M})}</span> ${t5(r)}
        </a>
      </li>`};return t`${$(this.app.hass,C.plan)}
      <ul>
        ${(V.value?.items??C.phrasings).map(e)}
      </ul>
      ${this.open?B(V,()=>l1(V)):C.has_more?t`<button class="plain" @click=${()=>this.open=!0}>${a5("all")}</button>`:""}`}};E1.styles=[v,l`
      ul {
        padding: 0;
        list-style: none;
      }
      li a {
        display: flex;
        flex-wrap: wrap;
        align-content: center;
        align-items: center;
        justify-content: space-between;
        gap: 0 8px;
        min-height: 40px;
        padding: 4px 0 4px 12px;
        color: inherit;
      }
    `],d([O({attribute:!1})],E1.prototype,"action",2),d([h()],E1.prototype,"open",2),E1=d([x("eve-action")],E1);var l2=class extends y{constructor(){super(...arguments);this.list=new F(this,"learning/actions",["learning"])}render(){let C=V=>t`<eve-action .app=${this.app} .action=${V}></eve-action>`;return t`<div class="stack">
      <p class="intro">${a5("intro")}</p>
      ${N(this.list,a5("label"),a5("empty"),C)}
    </div>`}};l2.styles=[v,j],l2=d([x("eve-actions")],l2);var S4=500,q1=class extends y{constructor(){super(...arguments);this.busyUntil=0}async change(C,V,e){let r=performance.now();if(r<this.busyUntil)return!1;this.busyUntil=1/0;let M=()=>[...this.renderRoot.querySelectorAll("li")],i=M().findIndex(A=>A.matches(":focus-within")),o=await this.app.act(C,V);if(await Promise.all(e.map(A=>A.refresh())),await this.updateComplete,this.busyUntil=r+S4,i>=0&&!this.shadowRoot?.activeElement){let A=M()[i]??M().at(-1)??this.renderRoot.querySelector(".intro");A?.setAttribute("tabindex","-1"),A?.focus()}return o!==void 0}};var W=n({intro:["EVE does not unlock, disarm or open anything until an administrator has approved that very plan. An approval ends when one of its scripts or scenes is edited.","EVE entriegelt, entsch\xE4rft und \xF6ffnet nichts, bevor ein Administrator genau diesen Plan freigegeben hat. Eine Freigabe erlischt, wenn eines ihrer Skripte oder eine ihrer Szenen bearbeitet wird."],waiting:["Waiting for approval","Wartet auf Freigabe"],approved:["Approved","Freigegeben"],noneWaiting:["No plan is waiting.","Kein Plan wartet."],noneApproved:["No plan has been approved.","Kein Plan ist freigegeben."],private:["A private sentence","Ein privater Satz"],forgotten:["A forgotten sentence","Ein vergessener Satz"],approve:["Approve","Freigeben"],revoke:["Revoke","Widerrufen"],question:["Approve this plan?","Diesen Plan freigeben?"],warning:["From now on EVE carries it out at once, for anyone who says this to a voice satellite. Nothing moves now.","Ab jetzt f\xFChrt EVE ihn sofort aus, f\xFCr jeden, der das zu einem Sprachsatelliten sagt. Jetzt wird nichts geschaltet."],didApprove:["The plan is approved.","Der Plan ist freigegeben."],didRevoke:["The approval is revoked.","Die Freigabe ist widerrufen."]}),G0=L=>W(L.forgotten?"forgotten":"private"),s2=class extends q1{constructor(){super(...arguments);this.waiting=this.paged("waiting");this.approved=this.paged("approved")}paged(C){return new F(this,"learning/approvals",["learning"],()=>({list:C}))}async decide(C,V){let{shell:e}=this.app,M=`${C.text?w("quoted",{text:C.text}):G0(C)}

${W("warning")}`;if(!V&&!await e.ask({title:W("question"),text:M,confirm:W("approve")}))return;let i={approval_id:C.id,revoke:V};await this.change("learning/approve",i,[this.waiting,this.approved])&&e.toast({text:W(V?"didRevoke":"didApprove")})}row(C,V){let{hass:e}=this.app,r=C.plan.flatMap(M=>M.entities.length?M.entities.map(i=>({...M,entities:[i]})):M);return t`<div class="entry">
      <div class="stack">
        ${C.text?j1(C.text):t`<p class="sentence muted">${G0(C)}</p>`}
        ${r.length?$(e,r):""}
        <span class="origin muted">${G(e,C.at)}</span>
      </div>
      <button class=${V?"bad":"good"} @click=${()=>this.decide(C,V)}>
        ${W(V?"revoke":"approve")}
      </button>
    </div>`}render(){return t`<div class="stack">
      <p class="intro">${W("intro")}</p>
      <h3>${W("waiting")}</h3>
      ${N(this.waiting,W("waiting"),W("noneWaiting"),C=>this.row(C,!1))}
      <h3>${W("approved")}</h3>
      ${N(this.approved,W("approved"),W("noneApproved"),C=>this.row(C,!0))}
    </div>`}};s2.styles=[v,j],s2=d([x("eve-approvals")],s2);var v2=["turn_on","turn_off","toggle"],A5={light:v2,switch:v2,input_boolean:v2,cover:["open_cover","close_cover","stop_cover","set_cover_position"],valve:["open_valve","close_valve","set_valve_position"],climate:["set_temperature","turn_on","turn_off"],water_heater:["set_temperature","turn_on","turn_off"],fan:[...v2,"set_percentage"],humidifier:[...v2,"set_humidity"],media_player:["media_play","media_pause","media_next_track","media_previous_track","volume_up","volume_down","volume_set","turn_on","turn_off"],lock:["lock","unlock"],vacuum:["start","pause","return_to_base"],lawn_mower:["start_mowing","pause","dock"],scene:["turn_on"],script:["turn_on"],button:["press"],input_button:["press"],number:["set_value"],input_number:["set_value"]},j5=/^(scene|script|(input_)?(button|number))\./,U0={field:"position",label:"position",percent:!0},Q0={field:"temperature",label:"temperature"},j0={field:"value",label:"value"},q5={"light.turn_on":{field:"brightness_pct",label:"brightness",percent:!0,optional:!0},"cover.set_cover_position":U0,"valve.set_valve_position":U0,"climate.set_temperature":Q0,"water_heater.set_temperature":Q0,"fan.set_percentage":{field:"percentage",label:"speed",percent:!0},"humidifier.set_humidity":{field:"humidity",label:"humidity",percent:!0},"media_player.volume_set":{field:"volume_level",label:"volume",percent:!0,scale:.01},"number.set_value":j0,"input_number.set_value":j0},q0=n({brightness:["Brightness in % (optional)","Helligkeit in % (optional)"],position:["Position in %","Position in %"],temperature:["Temperature","Temperatur"],volume:["Volume in %","Lautst\xE4rke in %"],speed:["Speed in %","Geschwindigkeit in %"],humidity:["Humidity in %","Luftfeuchtigkeit in %"],value:["Value","Wert"]}),x2=n({light:["Lights","Lichter"],switch:["Switches","Schalter"],input_boolean:["Toggle helpers","Schalter-Helfer"],cover:["Blinds and covers","Rolll\xE4den und Tore"],valve:["Valves","Ventile"],climate:["Heating and cooling","Heizung und Klima"],water_heater:["Water heaters","Warmwasser"],fan:["Fans","Ventilatoren"],humidifier:["Humidifiers","Luftbefeuchter"],media_player:["Media players","Mediaplayer"],lock:["Locks","Schl\xF6sser"],vacuum:["Vacuums","Staubsauger"],lawn_mower:["Lawn mowers","Rasenm\xE4her"],scene:["Scenes","Szenen"],script:["Scripts","Skripte"],button:["Buttons","Tasten"],input_button:["Button helpers","Tasten-Helfer"],number:["Numbers","Zahlen"],input_number:["Number helpers","Zahlen-Helfer"],todo:["Lists","Listen"]}),x1=L=>L.split(".")[0]??"";var u1=n({action:["as the action: {value}","als Aktion: {value}"],target:["as the target: {value}","als Ziel: {value}"],domain:["as a kind of device: {value}","als Ger\xE4teart: {value}"],backed:["Well backed","Gut belegt"],guess:["A guess","Vermutung"],roots:["Heard in one conversation|Heard in {count} separate conversations","In einem Gespr\xE4ch geh\xF6rt|In {count} getrennten Gespr\xE4chen geh\xF6rt"],with:["With \u201C{word}\u201D","Mit \u201E{word}\u201C"],without:["Without it","Ohne das Wort"],against:["What speaks against it","Was dagegen spricht"],missing:["What is still missing","Was noch fehlt"]}),K0=n({up:["more, or up","mehr oder hoch"],down:["less, or down","weniger oder runter"],set:["set a value","einen Wert einstellen"]}),h4=n({second_root:["A second conversation that uses the word this way.","Ein zweites Gespr\xE4ch, in dem das Wort so benutzt wird."],other_companions:["Another sentence with this word among different words.","Ein weiterer Satz, in dem das Wort neben anderen W\xF6rtern steht."],contrast:["A similar sentence without the word that did something else.","Ein \xE4hnlicher Satz ohne das Wort, der etwas anderes bewirkt hat."],majority:["A clear majority: too many sentences use the word differently.","Eine klare Mehrheit: Zu viele S\xE4tze benutzen das Wort anders."]});function g4(L,{field:H,value:C,example:V}){let[e="",...r]=C.split(" "),[M]=V.plan;return H==="action"?K0.has(e)?K0(e):n2(L,`${x1(M?.action??"")}.${e}`):["entity","device","area","floor","label"].includes(r[0]??"")&&M?M.entities.map(o=>o.name).join(", "):x2.or(e)}function X0(L,H){let{word:C,contrasts:V,counter_examples:e,missing:r}=H,M=({text:o,plan:A})=>t`<p class="text">${w("quoted",{text:o})}</p>
      <div class="muted small">${$(L,A)}</div>`,i=(o,A)=>A.length?t`<div>
          <h4>${o}</h4>
          <ul>
            ${A.map(c=>t`<li>${c}</li>`)}
          </ul>
        </div>`:a;return t`<section class="card stack" aria-label=${C}>
    <div>
      <h3 class="text">
        <b>${w("quoted",{text:C})}</b> ${u1(H.field,{value:g4(L,H)})}
      </h3>
      ${r.length?f(u1("guess"),"warn"):f(u1("backed"),"good")}
      <span class="muted small">${u1("roots",{count:H.roots})}</span>
    </div>
    <table ?hidden=${!V.length}>
      <thead>
        <tr>
          <th class="text">${u1("with",{word:C})}</th>
          <th>${u1("without")}</th>
        </tr>
      </thead>
      <tbody>
        ${V.map(o=>t`<tr>
              ${o.map(A=>t`<td>${M(A)}</td>`)}
            </tr>`)}
      </tbody>
    </table>
    ${i(u1("against"),e.map(M))} ${i(u1("missing"),r.map(h4.or))}
  </section>`}var J0=l`
  section h3 {
    padding: 0;
    font-weight: 400;
  }
  h4,
  th {
    margin: 0;
    font-weight: 500;
    text-align: start;
  }
  ul {
    padding-inline-start: 20px;
  }
  .small {
    font-size: 12px;
  }
  table {
    width: calc(100% + 8px);
    margin: -4px;
    border-spacing: 4px;
    table-layout: fixed;
  }
  td {
    padding: 8px;
    border-radius: 8px;
    background: var(--eve-tint);
    vertical-align: top;
  }
  td:first-child {
    background: color-mix(in srgb, var(--primary-color) 12%, transparent);
  }
`;var f4=n({language:["Language of the sentence","Sprache des Satzes"]});function n5(L,[H,...C],V,e){if(!H||!C.length)return a;let r=new Intl.DisplayNames(L.language,{type:"language"}),M=o=>/^[a-z]{2,3}$/.test(o)?r.of(o)??o:o,i=C.map(o=>[o,M(o)]);return J(f4("language"),i,V===H?"":V,e,M(H))}var d5=n({intro:["EVE learns what a word means by comparing similar sentences with and without it. Until you enter something, you see the words of the latest commands.","EVE lernt die Bedeutung eines Wortes, indem es \xE4hnliche S\xE4tze mit und ohne das Wort vergleicht. Ohne Eingabe siehst du die W\xF6rter der letzten Befehle."],text:["A word or a sentence","Ein Wort oder ein Satz"],show:["Examine","Untersuchen"],nothing:["EVE has no guess about any word yet. That takes a few commands.","EVE hat noch zu keinem Wort eine Vermutung. Daf\xFCr braucht es ein paar Befehle."],unknown:["EVE has no guess about these words. Names, numbers and fillers need none, and other words must first be heard in a command.","Zu diesen W\xF6rtern hat EVE keine Vermutung. Namen, Zahlen und F\xFCllw\xF6rter brauchen keine, andere W\xF6rter m\xFCssen erst in einem Befehl vorkommen."]}),K1=class extends E{constructor(){super(...arguments);this.choices=new k(this,"learning/choices",[]);this.found=new k(this,"learning/diagnosis",["learning"],()=>({text:this.param("text"),language:this.param("language")}))}submit(C){C.preventDefault(),this.setParams({text:this.input.value.trim()})}render(){let{hass:C}=this.app,[V,e]=[this.param("text"),this.choices.value?.languages??[]];return t`<div class="stack">
      <p class="intro">${d5("intro")}</p>
      <form class="row" style="align-items: end" @submit=${this.submit}>
        <label class="field"><span>${d5("text")}</span><input type="search" .value=${V} /></label>
        ${n5(C,e,this.param("language"),r=>this.setParams({language:r}))}
        <button>${d5("show")}</button>
      </form>
      ${B(this.found,({hypotheses:r})=>r.length?r.map(M=>X0(C,M)):t`<div class="card">${U(d5(V?"unknown":"nothing"))}</div>`)}
    </div>`}};K1.styles=[v,j,J0],d([d1("input")],K1.prototype,"input",2),K1=d([x("eve-diagnosis")],K1);var Y0=n({confirmed:["A person confirmed or taught these, or separate conversations agreed on them.","Das hat jemand best\xE4tigt oder beigebracht, oder getrennte Gespr\xE4che waren sich einig."],contradicted:["EVE does not do this for these sentences. A correction holds until the LLM agrees with itself twice again; \u201Cwrong\u201D holds until you withdraw it.","Das tut EVE bei diesen S\xE4tzen nicht. Eine Korrektur gilt, bis das LLM wieder zweimal gleich antwortet; \u201Efalsch\u201C gilt, bis du es zur\xFCcknimmst."],rejected:["EVE learns nothing from these.","Daraus lernt EVE nichts."]}),O4=n({confirmed:["Nothing is confirmed yet. Mark a sentence as right under Review, or teach one.","Noch ist nichts best\xE4tigt. Markiere unter Pr\xFCfen einen Satz als richtig oder bring einen bei."],contradicted:["Nothing has been corrected or marked as wrong.","Nichts wurde korrigiert oder als falsch markiert."],rejected:["Nothing has been rejected.","Nichts wurde abgelehnt."]}),X1=class extends q1{constructor(){super(...arguments);this.list="confirmed";this.page=new F(this,"learning/experiences",["learning"],()=>({list:this.list}))}async judge({id:C,text:V},e,r){let M=A=>({experience_id:C,verdict:A});if(!await this.change("learning/judge",M(e),[this.page]))return;let i=()=>this.app.act("learning/judge",M(r??e)),o=r&&{label:w("undo"),run:i};this.app.shell.toast({text:Q1(e,{text:V}),action:o})}button(C){let V=(e,r,M,i)=>t`<button class=${r} @click=${()=>this.judge(C,M,i)}>${e}</button>`;switch(C.status){case"automatic":return V(w("wrong"),"bad","refute","withdraw");case"confirm":case"refute":case"reject":return V(w("withdraw"),"","withdraw",C.status);case"suspend":return V(w("withdraw"),"","withdraw");default:return V(w("reject"),"bad","reject","withdraw")}}render(){let{hass:C}=this.app,V=e=>t`<div class="entry">
        <div class="stack">
          ${j1(e.text)} ${$(C,e.plan)}
          <div class="row">${t5(e)} ${i5(C,e)}</div>
        </div>
        <div class="row">${o5(e)} ${this.button(e)}</div>
      </div>`;return t`<div class="stack">
      <p class="intro" tabindex="-1">${Y0(this.list)}</p>
      ${N(this.page,Y0(this.list),O4(this.list),V)}
    </div>`}};X1.styles=[v,j],d([O()],X1.prototype,"list",2),X1=d([x("eve-judged")],X1);var k4=({language:L,text:H,plan:C})=>JSON.stringify([L,H.toLowerCase(),C]),p5=class{constructor(){this.rows=[];this.fresh=[];this.judged=new Set;this.restored=new Set}take({items:H,next:C}){let V=new Map(H.map(i=>[k4(i),i])),e=C?H.at(-1)?.at??"~":"";for(let i of this.rows){let o=V.get(i.key);V.delete(i.key),o&&this.restored.delete(i.key),o&&!i.leaving&&(i.item={...i.item,id:o.id}),i.settled=!o&&i.item.at>=e&&!this.restored.has(i.key)}let r=[...V].filter(([,i])=>!this.judged.has(i.id)).map(([i,o])=>({key:i,item:o})),M=this.rows.at(-1)?.item.at??"~";this.rows.push(...r.filter(({item:i})=>i.at<=M)),this.fresh=r.filter(({item:i})=>i.at>M);for(let i of this.judged)H.some(o=>o.id===i)||this.judged.delete(i)}showFresh(){this.rows=[...this.fresh,...this.rows.filter(H=>!H.settled)],this.fresh=[]}neighbour(H){let C=this.rows.indexOf(H);return[...this.rows.slice(C+1),...this.rows.slice(0,C).reverse()].find(e=>!e.settled&&!e.leaving)}judge(H,C){H.leaving=C,this.judged.add(H.item.id),this.restored.delete(H.key)}remove(H){H.leaving&&(this.rows=this.rows.filter(C=>C!==H&&!C.settled),this.rows.length||this.showFresh())}restore(H,C){H.leaving=H.settled=void 0,this.judged.delete(H.item.id),this.restored.add(H.key),this.rows=this.rows.filter(V=>V.key!==H.key),this.fresh=this.fresh.filter(V=>V.key!==H.key),this.rows.splice(C,0,H)}};var m5=220,u2=n({settled:["No longer needs a verdict","Hat sich erledigt"],done:["All done","Alles erledigt"],checked:["You have checked one sentence.|You have checked {count} sentences.","Du hast einen Satz gepr\xFCft.|Du hast {count} S\xE4tze gepr\xFCft."],empty:["When a new sentence leads to an action, it appears here.","Sobald ein neuer Satz zu einer Aktion f\xFChrt, erscheint er hier."],teach:["Teach a phrase","Einen Satz beibringen"]});function C7(L,H,C){let{item:V,settled:e=!1}=H,r=(M,i,o,A)=>t`<button class=${i} ?disabled=${e} @click=${()=>C(M)}>
      ${P(o)}${A}
    </button>`;return t`<li
    class="card ${H.leaving?`leaving ${H.leaving}`:""} ${e?"settled":""}"
    tabindex="-1"
    aria-label=${V.text}
  >
    <div class="what">${j1(V.text)}${$(L,V.plan)}</div>
    <div class="verdicts">
      ${r("refute","bad",Q2,w("wrong"))}
      ${r("confirm","good",I3,w("right"))}
      ${e?t`<span class="muted">${u2("settled")}</span>`:""}
    </div>
    <div class="aside">
      <span class="grow">${i5(L,V)}</span>
      ${o5(V)}
      <button
        class="plain"
        title=${w("rejectHint")}
        ?disabled=${e}
        @click=${()=>C("reject")}
      >
        ${w("reject")}
      </button>
    </div>
  </li>`}var H7=L=>t`<div class="card stack done good" tabindex="-1">
    ${P(G3)}
    <h2>${u2("done")}</h2>
    <p class="muted">${L?u2("checked",{count:L}):""} ${u2("empty")}</p>
    <a class="button info" href=${m("learning",{tab:"teach"})}>${u2("teach")}</a>
  </div>`,V7=l`
  ul {
    padding: 0;
    /* A row that slides out must not widen the page. */
    overflow-x: clip;
  }
  li.card {
    display: grid;
    gap: 4px 24px;
    grid-template-columns: minmax(0, 1fr);
    padding-bottom: 4px;
    outline-offset: -2px;
    scroll-margin: 72px 0 88px;
  }
  .what {
    display: grid;
    gap: 4px;
    margin-bottom: 8px;
  }
  .verdicts {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-self: start;
    gap: 12px;
  }
  .verdicts button {
    min-height: 56px;
    border-radius: 16px;
    font-size: 16px;
    touch-action: manipulation;
    user-select: none;
  }
  .verdicts span {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }
  .settled .verdicts button {
    visibility: hidden;
  }
  .settled .what {
    opacity: 0.5;
  }
  .aside {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    margin-inline-end: -8px;
    line-height: 1.2;
  }
  .aside button {
    padding: 0 12px;
  }
  li.leaving {
    background: color-mix(in srgb, var(--tone, gray) 24%, var(--card-background-color));
    opacity: 0;
    transition:
      opacity ${m5}ms ease-in,
      translate ${m5}ms ease-in;
  }
  li.confirm {
    --tone: var(--success-color);
    translate: 30%;
  }
  li.refute {
    --tone: var(--error-color);
    translate: -30%;
  }
  /* It takes no room, or its coming would push the rows down. */
  .fresh {
    position: sticky;
    z-index: 3;
    top: calc(var(--header-height, 56px) + var(--safe-area-inset-top, 0px) + 4px);
    height: 0;
    text-align: end;
  }
  .fresh + .intro {
    margin-top: -12px;
  }
  .fresh button {
    background: var(--primary-color);
    color: var(--text-primary-color);
    box-shadow: 0 2px 8px rgb(0 0 0 / 30%);
  }
  .done {
    justify-items: center;
    padding: 40px 24px;
    text-align: center;
  }
  .done .icon {
    width: 80px;
    height: 80px;
    padding: 18px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--tone) 16%, transparent);
    color: var(--tone);
  }
  .keys {
    display: block;
    font-size: 12px;
  }
  @media (hover: none), (max-width: 700px) {
    .keys {
      display: none;
    }
  }
  @media (min-width: 701px) {
    li.card {
      grid-template-columns: minmax(0, 1fr) 280px;
    }
    .what {
      margin: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    li.leaving {
      translate: none;
    }
  }
`;var K5=500,y4=5,w4={r:"confirm",w:"refute",f:"refute",x:"reject"},b4={j:1,arrowdown:1,k:-1,arrowup:-1},l5=n({label:["Sentences to review","Zu pr\xFCfende S\xE4tze"],intro:["Was this what was meant? Nothing here moves a device.","War das so gemeint? Hier wird nichts geschaltet."],fresh:["Show {count} new","Einen neuen anzeigen|{count} neue anzeigen"],keys:["Keys: J next, K previous, R right, W wrong, X reject, U undo","Tasten: J weiter, K zur\xFCck, R richtig, F falsch, X ablehnen, U r\xFCckg\xE4ngig"]}),c2=class extends y{constructor(){super(...arguments);this.list=new F(this,"learning/experiences",["learning"],()=>({list:"review"}));this.queue=new p5;this.undos=[];this.busyUntil=0;this.pressed=C=>{let V=C.composedPath();if(V.some(c=>c instanceof Element&&c.matches("input, textarea, select, dialog"))||C.ctrlKey||C.metaKey||C.altKey)return;let r=C.key.toLowerCase(),M=this.elements.findIndex(c=>V.includes(c)),[i,o,A]=[this.queue.rows[M],w4[r],b4[r]];if(A&&(i||r.length===1))this.elements[i?M+A:0]?.focus();else{if(C.repeat)return;if(o&&i)this.judge(i,o);else if(r==="u")this.undos.at(-1)?.();else return}C.preventDefault()}}connectedCallback(){super.connectedCallback(),addEventListener("keydown",this.pressed)}disconnectedCallback(){super.disconnectedCallback(),removeEventListener("keydown",this.pressed)}get elements(){return[...this.renderRoot.querySelectorAll("li")]}async focusOn(C){this.requestUpdate(),await this.updateComplete,((C&&this.elements[this.queue.rows.indexOf(C)])??this.renderRoot.querySelector("li, .done"))?.focus()}async judge(C,V){if(C.leaving||C.settled||performance.now()<this.busyUntil)return;this.busyUntil=performance.now()+K5;let{app:e,queue:r,undos:M}=this,[{id:i,text:o},A]=[C.item,r.rows.indexOf(C)],c=e2=>e.act("learning/judge",{experience_id:i,verdict:e2}),p=()=>M.includes(Z)?(M.splice(M.indexOf(Z),1),r.restore(C,A),this.busyUntil=performance.now()+K5,this.focusOn(C),!0):!1,Z=async()=>{p()&&(e.shell.toast({text:Q1("withdraw",{text:o})}),await S&&!await c("withdraw")&&this.leave(C,V))},S=c(V),R={label:w("undo"),run:Z};M.push(Z),this.leave(C,V),e.shell.toast({text:Q1(V,{text:o}),action:R});let z=await S;z?z.approval_id&&e.shell.toast({text:Q1("sensitive"),action:R}):p()}leave(C,V){this.queue.judge(C,V),this.requestUpdate(),setTimeout(()=>{if(!C.leaving)return;let e=this.queue.neighbour(C);this.queue.remove(C),this.focusOn(e)},m5)}showFresh(){this.queue.showFresh(),this.busyUntil=performance.now()+K5,this.focusOn()}render(){let{list:C,queue:V}=this;return C.value&&C.value!==this.taken&&(V.take(this.taken=C.value),C.value.next&&C.value.items.length<y4&&C.more()),V.rows.length?t`<div class="stack">
      <div class="fresh" aria-live="polite">
        <button ?hidden=${!V.fresh.length} @click=${this.showFresh}>
          ${l5("fresh",{count:V.fresh.length})}
        </button>
      </div>
      <p class="intro">${l5("intro")} <span class="keys">${l5("keys")}</span></p>
      <ul class="stack" aria-label=${l5("label")}>
        ${a1(V.rows,e=>e.key,e=>C7(this.app.hass,e,r=>{this.judge(e,r)}))}
      </ul>
      ${B(C,()=>l1(C))}
    </div>`:B(C,({next:e})=>e?l1(C):H7(this.undos.length))}};c2.styles=[v,j,V7],c2=d([x("eve-review")],c2);var X5=F1(class extends p1{constructor(L){if(super(L),L.type!==t1.PROPERTY&&L.type!==t1.ATTRIBUTE&&L.type!==t1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!P3(L))throw Error("`live` bindings can only contain a single expression")}render(L){return L}update(L,[H]){if(H===D||H===a)return H;let C=L.element,V=L.name;if(L.type===t1.PROPERTY){if(H===C[V])return D}else if(L.type===t1.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return D}else if(L.type===t1.ATTRIBUTE&&C.getAttribute(V)===H+"")return D;return D1(L),H}});var s5="area:",Z2=n({target:["Device or room","Ger\xE4t oder Raum"],action:["Action","Aktion"],choose:["Choose\u2026","Ausw\xE4hlen \u2026"],here:["Here (where it is said)","Hier (wo es gesagt wird)"],rooms:["Rooms","R\xE4ume"]}),L7=L=>[...L].sort((H,C)=>H[1].localeCompare(C[1]));function T4(L,H){let C=H.filter(({entity_id:o})=>x1(o)in A5),V=({area_id:o})=>L.areas[o??""]?.name??"",e=C.filter(o=>V(o)&&!j5.test(o.entity_id)),r=new Map(e.map(o=>[`${s5}${o.area_id}`,V(o)])),M=o=>o.name.includes(V(o))?o.name:`${o.name} (${V(o)})`,i=o=>C.filter(A=>x1(A.entity_id)===o).map(A=>[A.entity_id,M(A)]);return[[Z2("rooms"),r.size?[["here",Z2("here")],...L7([...r])]:[]],...Object.keys(A5).map(o=>[x2.or(o),L7(i(o))])]}function e7(L,H,C){let V=H.filter(({entity_id:M,area_id:i})=>M===C||i&&!j5.test(M)&&["here",s5+i].includes(C)),e=new Set(V.map(M=>x1(M.entity_id))),r=M=>V.some(i=>x1(i.entity_id)===x1(M)&&!i.unsupported.includes(M));return Object.entries(A5).filter(([M])=>e.has(M)).map(([M,i])=>[x2.or(M),i.map(o=>`${M}.${o}`).filter(r).map(o=>[o,n2(L,o)])])}var r7=(L,H,C,V)=>t`<label class="field">
    <span>${L}</span>
    <select
      required
      ?disabled=${!H.length}
      @change=${e=>V(e.target.value)}
    >
      <option value="" .selected=${X5(!C)}>${Z2("choose")}</option>
      ${H.filter(([,e])=>e.length).map(([e,r])=>t`<optgroup label=${e}>
              ${r.map(([M,i])=>t`<option value=${M} .selected=${X5(M===C)}>${i}</option>`)}
            </optgroup>`)}
    </select>
  </label>`;function M7(L,H,C,V){let e=i=>{Object.assign(C,i),V()},r=i=>{let o=e7(L,H,i).flatMap(([,p])=>p),A=o.length===1?o[0]?.[0]:"",c=o.some(([p])=>p===C.action);e(c?{target:i}:{target:i,action:A??"",value:""})},M=q5[C.action];return t`${r7(Z2("target"),T4(L,H),C.target,r)}
  ${r7(Z2("action"),e7(L,H,C.target),C.action,i=>e({action:i,value:""}))}
  ${M?t`<label class="field">
          <span>${q0(M.label)}</span>
          <input
            type="number"
            step=${M.percent?"1":"any"}
            min=${M.percent?0:a}
            max=${M.percent?100:a}
            ?required=${!M.optional}
            .value=${C.value}
            @input=${i=>e({value:i.target.value})}
          />
        </label>`:a}`}function t7({target:L,action:H,value:C}){let{field:V,scale:e=1}=q5[H]??{},r=L.startsWith(s5)&&{area_id:L.slice(s5.length)};return{action:H,target:L==="here"?L:r||{entity_id:L},data:V&&C?{[V]:Number(C)*e}:{}}}var B4=50,H1=n({intro:["A taught phrase works at once, for the whole household. Teaching it moves no device.","Ein beigebrachter Satz gilt sofort, f\xFCr den ganzen Haushalt. Beim Beibringen wird nichts geschaltet."],sentence:["When someone says","Wenn jemand sagt"],example:["Movie time","Filmabend"],step:["Step {number}","Schritt {number}"],add:["Add a step","Schritt hinzuf\xFCgen"],remove:["Remove step {number}","Schritt {number} entfernen"],teach:["Teach","Beibringen"],taught:["EVE has learned \u201C{text}\u201D.","EVE hat \u201E{text}\u201C gelernt."],sensitive:["It runs only once it is approved.","Das l\xE4uft erst nach einer Freigabe."],nothing:["No device is exposed to Assist. Expose some under Settings \u2192 Voice assistants.","F\xFCr Assist ist kein Ger\xE4t verf\xFCgbar. Das \xE4nderst du unter Einstellungen \u2192 Sprachassistenten."]}),J5=()=>({target:"",action:"",value:""}),V1=class extends y{constructor(){super(...arguments);this.steps=[J5()];this.language="";this.error="";this.choices=new k(this,"learning/choices",[]);this.busy=!1}async submit(C){if(C.preventDefault(),this.busy)return;let V=this.sentence.value,e={text:V,language:this.language,actions:this.steps.map(t7)};[this.busy,this.error,this.taught]=[!0,"",void 0];try{let r=await this.app.call("learning/teach",e);[this.taught,this.steps,this.sentence.value]=[{...r,text:V},[J5()],""]}catch(r){this.error=await this.app.explain(r)}this.busy=!1,await this.updateComplete,this.renderRoot.querySelector(".alert")?.scrollIntoView({block:"nearest"})}async setSteps(C){this.steps=C,await this.updateComplete,this.renderRoot.querySelector("fieldset:last-of-type select")?.focus()}step(C,V,e){return t`<fieldset class="row">
      <legend>${H1("step",{number:e})}</legend>
      ${M7(this.app.hass,C.entities,V,()=>this.requestUpdate())}
      <button
        type="button"
        class="plain bad"
        aria-label=${H1("remove",{number:e})}
        ?hidden=${this.steps.length===1}
        @click=${()=>this.setSteps(this.steps.filter(r=>r!==V))}
      >
        ${P(j2)}
      </button>
    </fieldset>`}form(C){let{app:V,steps:e}=this;return C.entities.length?t`<form class="card stack" @submit=${this.submit}>
      <label class="field">
        <span>${H1("sentence")}</span>
        <input id="sentence" required autocomplete="off" placeholder=${H1("example")} />
      </label>
      ${n5(V.hass,C.languages,this.language,r=>this.language=r)}
      ${a1(e,r=>r,(r,M)=>this.step(C,r,M+1))}
      <div class="row ends">
        <button
          type="button"
          class="plain"
          ?disabled=${e.length>=B4}
          @click=${()=>this.setSteps([...e,J5()])}
        >
          ${P(q2)}${H1("add")}
        </button>
        <button>${H1("teach")}</button>
      </div>
    </form>`:t`<div class="card">${U(H1("nothing"))}</div>`}outcome(){let{error:C,taught:V}=this;if(C)return t`<p class="alert bad text" role="alert">${C}</p>`;if(!V)return a;let e=m("learning",{tab:"approvals"});return t`<div class="alert ${V.approval_id?"warn":"good"}">
      <p class="text">${H1("taught",{text:V.text})}</p>
      ${$(this.app.hass,V.plan)}
      <p ?hidden=${!V.approval_id}>
        ${H1("sensitive")} <a class="why" href=${e}>${w("toApprovals")}</a>
      </p>
    </div>`}render(){return t`<div class="stack">
      <p class="intro">${H1("intro")}</p>
      ${B(this.choices,C=>this.form(C))}
      <div aria-live="polite">${this.outcome()}</div>
    </div>`}};V1.styles=[v,j,l`
      fieldset.row {
        align-items: end;
        min-width: 0;
        margin: 0;
        padding: 4px 12px 12px;
        border: 1px solid var(--divider-color);
        border-radius: 8px;
      }
      fieldset .field {
        flex-basis: 180px;
      }
      .ends {
        justify-content: space-between;
      }
    `],d([h()],V1.prototype,"steps",2),d([h()],V1.prototype,"language",2),d([h()],V1.prototype,"error",2),d([h()],V1.prototype,"taught",2),d([d1("#sentence")],V1.prototype,"sentence",2),V1=d([x("eve-teach")],V1);var i7=n({label:["Learning","Lernen"],review:["Review","Pr\xFCfen"],approvals:["Approvals","Freigaben"],teach:["Teach","Beibringen"],actions:["Actions","Aktionen"],confirmed:["Confirmed","Best\xE4tigt"],contradicted:["Contradicted","Widersprochen"],rejected:["Rejected","Abgelehnt"],diagnosis:["Diagnosis","Diagnose"]}),o7=["review","approvals","teach","actions","confirmed","contradicted","rejected","diagnosis"],S2=class extends E{get tab(){return o7.find(H=>H===this.param("tab"))??"review"}content(){let{app:H,tab:C}=this;switch(C){case"review":return t`<eve-review .app=${H}></eve-review>`;case"approvals":return t`<eve-approvals .app=${H}></eve-approvals>`;case"teach":return t`<eve-teach .app=${H}></eve-teach>`;case"actions":return t`<eve-actions .app=${H}></eve-actions>`;case"diagnosis":return t`<eve-diagnosis .app=${H} .search=${this.search}></eve-diagnosis>`;default:return t`<eve-judged .app=${H} .list=${C}></eve-judged>`}}render(){let H=o7.map(C=>[C,i7(C)]);return t`<div class="stack">
      ${Q(i7("label"),H,this.tab,C=>this.setParams({tab:C,text:"",language:""}))}
      ${this.content()}
    </div>`}};S2.styles=[v,l`
      :host {
        max-width: 860px;
        margin: auto;
      }
      .chips {
        flex-wrap: wrap;
      }
      .chips button {
        min-height: 40px;
      }
      @media (max-width: 700px) {
        .chips {
          display: grid;
          grid-template-columns: repeat(4, auto);
          gap: 4px;
        }
        .chips button {
          padding: 0 4px;
          font-size: 12px;
        }
      }
    `],S2=d([x("eve-learning")],S2);var P4=[["hour",3600],["minute",60],["second",1]];function J1(L,H){let[C,V]=P4.find(([,r])=>H>=r)??(H>0?["millisecond",.001]:["second",1]),e=Math.max(H,0)/V;return e.toLocaleString(L.locale.language,{style:"unit",unit:C,maximumFractionDigits:e<10?1:0})}var a7=100,A7="/config/voice-assistants/assistants",c1=n({title:["Needs attention","Zu erledigen"],calm:["Nothing needs your attention.","Es gibt nichts zu tun."],no_pipeline:["No voice assistant uses EVE","Kein Sprachassistent verwendet EVE"],paused:["Learning is paused","Das Lernen ist pausiert"],passive:["EVE is set not to act by itself","EVE soll laut Einstellung nicht selbst handeln"],approvals:["{count} sensitive action waits for approval|{count} sensitive actions wait for approval","{count} sicherheitsrelevante Aktion wartet auf Freigabe|{count} sicherheitsrelevante Aktionen warten auf Freigabe"],failures:["Learning failed once|Learning failed {count} times","Das Lernen ist einmal fehlgeschlagen|Das Lernen ist {count}-mal fehlgeschlagen"],to_review:["{count} command to review|{count} commands to review","{count} Befehl zu pr\xFCfen|{count} Befehle zu pr\xFCfen"],waiting_claims:["{count} memory waits for approval|{count} memories wait for approval","{count} Erinnerung wartet auf Freigabe|{count} Erinnerungen warten auf Freigabe"],flagged_claims:["{count} memory is flagged|{count} memories are flagged","{count} Erinnerung ist markiert|{count} Erinnerungen sind markiert"],start:["First steps","Erste Schritte"],done:["Done:","Erledigt:"],open:["To do:","Offen:"],pipeline:["Choose EVE as your voice assistant's conversation agent","W\xE4hle EVE als Konversationsagent deines Sprachassistenten"],spoken:["Give a command in Assist. EVE watches what the LLM does","Gib in Assist einen Befehl. EVE sieht zu, was das LLM tut"],handled:["Say it in two separate conversations. From the third on, EVE does it by itself","Sag ihn in zwei getrennten Gespr\xE4chen. Ab dem dritten erledigt EVE ihn selbst"],remembered:["Tell EVE something: \u201CRemember that the bins go out on Monday\u201D","Erz\xE4hl EVE etwas: \u201EMerk dir, dass der M\xFCll am Montag abgeholt wird\u201C"]}),E4=L=>({no_pipeline:[Y3,"warn",A7],paused:[H0,"warn",`/config/devices/device/${L}`],passive:[j3,"info","/config/integrations/integration/eve_assist"],approvals:[L0,"warn",m("learning",{tab:"approvals"})],failures:[I2,"bad",m("statistics")],to_review:[K2,"info",m("learning",{tab:"review"})],waiting_claims:[U2,"info",m("explorer",{lifecycle:"candidate"})],flagged_claims:[K3,"warn",m("explorer",{flagged:"1"})]}),n7=(L,H,C,V)=>t`<a class="task ${H}" href=${C}
    >${P(L)}<span class="grow">${V}</span>${P(Q3)}</a
  >`;function d7(L,H){let C=Object.entries(E4(H)).flatMap(([V,[e,r,M]])=>{let i=V,o=Number(L[i]),A=i==="to_review"&&o>=a7?`${a7-1}+`:o;return o?[t`<li>${n7(e,r,M,c1(i,{count:A}))}</li>`]:[]});return t`<section class="card stack">
    <h2>${c1("title")}</h2>
    ${C.length?t`<ul class="tasks" aria-label=${c1("title")}>
            ${C}
          </ul>`:t`<p class="task good">${P(B5)}${c1("calm")}</p>`}
  </section>`}function p7(L){let H=C=>{let V=L[C],e=t`<span class="visually-hidden">${c1(V?"done":"open")}</span> ${c1(C)}`;return C==="pipeline"&&!V?n7(P5,"",A7,e):t`<div class="task ${V?"good muted":""}">
      ${P(V?B5:P5)}<span class="grow">${e}</span>
    </div>`};return t`<section class="card stack">
    <h2>${c1("start")}</h2>
    <ol class="tasks" aria-label=${c1("start")}>
      ${["pipeline","spoken","handled","remembered"].map(C=>t`<li>${H(C)}</li>`)}
    </ol>
  </section>`}var m7=l`
  .tasks {
    padding: 0;
    list-style: none;
  }
  .task {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 44px;
    padding: 4px 0;
  }
  a.task {
    color: inherit;
  }
  .task .icon:first-child {
    color: var(--tone, var(--secondary-text-color));
  }
`;var h2=L=>L.local_turns/L.turns,l7=L=>L.map((H,C)=>H.turns?{day:H,x:(C+.5)*100/L.length,y:100-100*h2(H)}:null),Y5=L=>L.map((H,C)=>H?`${L[C-1]?"L":"M"}${H.x} ${H.y}`:"").join("");var f2=n({summary:["The share of sentences that EVE handled itself, day by day: {first} on {from}, {last} on {to}.","Anteil der S\xE4tze, die EVE selbst erledigt hat, Tag f\xFCr Tag: {first} am {from}, {last} am {to}."],quiet:["Nobody spoke to EVE in this period.","In diesem Zeitraum hat niemand mit EVE gesprochen."],table:["Show as a table","Als Tabelle anzeigen"],day:["Day","Tag"],turns:["Sentences","S\xE4tze"],local:["By EVE","Von EVE"],share:["Share","Anteil"],point:["{day}: {local} of {turns}","{day}: {local} von {turns}"]}),Y1=(L,H)=>H.toLocaleString(L.locale.language,{style:"percent"}),g2=(L,{day:H})=>b1(L,H,{day:"numeric",month:"short",timeZone:"UTC"});function R4(L,H){let C=l7(H),V=e=>f2("point",{day:g2(L,e),local:e.local_turns,turns:e.turns});return t`<svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="grid" d="M0 0H100M0 50H100M0 100H100"></path>
      <path class="line" d=${Y5(C.slice(0,-1))}></path>
      <path class="line today" d=${Y5(C.slice(-2))}></path>
    </svg>
    ${C.map(e=>e?t`<i
            class="point"
            style="left: ${e.x}%; top: ${e.y}%"
            title=${V(e.day)}
          ></i>`:a)}`}var F4=(L,H)=>t`<details>
    <summary>${f2("table")}</summary>
    <table>
      <thead>
        <tr>
          ${["day","turns","local","share"].map(C=>t`<th scope="col">${f2(C)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${[...H].reverse().map(C=>t`<tr>
              <th scope="row">${g2(L,C)}</th>
              <td>${C.turns}</td>
              <td>${C.local_turns}</td>
              <td>${Y1(L,h2(C))}</td>
            </tr>`)}
      </tbody>
    </table>
  </details>`;function s7(L,H){let C=H.filter(i=>i.turns),[V,e]=[C[0],C.at(-1)];if(!V||!e)return t`<p class="notice">${f2("quiet")}</p>`;let r=f2("summary",{first:Y1(L,h2(V)),from:g2(L,V),last:Y1(L,h2(e)),to:g2(L,e)}),M=[H[0],H[H.length>>1],H.at(-1)];return t`<div class="plot muted" role="img" aria-label=${r}>
      <div class="shares">
        ${[1,.5,0].map(i=>t`<span>${Y1(L,i)}</span>`)}
      </div>
      <div class="canvas" style="--days: ${H.length}">${R4(L,H)}</div>
      <div class="dates">${M.map(i=>t`<span>${i&&g2(L,i)}</span>`)}</div>
    </div>
    ${F4(L,C)}`}var v7=l`
  .plot {
    display: grid;
    grid-template: 180px auto / auto minmax(0, 1fr);
    gap: 8px;
    margin-top: 8px;
    font-size: 12px;
  }
  .shares,
  .dates {
    display: flex;
    justify-content: space-between;
  }
  .shares {
    flex-direction: column;
    margin: -8px 0;
    line-height: 16px;
    text-align: end;
  }
  .dates {
    grid-column: 2;
    direction: ltr;
  }
  .canvas {
    position: relative;
  }
  .canvas svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .canvas path {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  .grid {
    stroke: var(--divider-color);
  }
  .line {
    stroke: var(--primary-color);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .today {
    stroke-dasharray: 2 5;
    opacity: 0.6;
  }
  .point {
    position: absolute;
    width: clamp(3px, 70% / var(--days), 8px);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--primary-color);
    translate: -50% -50%;
  }
  summary {
    padding: 10px 0;
    color: var(--eve-accent);
    cursor: pointer;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px 0;
    border-top: 1px solid var(--divider-color);
    font-weight: 400;
    text-align: end;
  }
  th:first-child {
    text-align: start;
  }
  thead {
    color: var(--secondary-text-color);
  }
`;var u7=n({negation:["The sentence holds a negation.","Der Satz enth\xE4lt eine Verneinung."],exception:["The sentence makes an exception.","Der Satz macht eine Ausnahme."],delay:["The sentence is about a later time.","Der Satz meint einen sp\xE4teren Zeitpunkt."],condition:["The sentence has a condition.","Der Satz enth\xE4lt eine Bedingung."],question:["The sentence is a question.","Der Satz ist eine Frage."],statement:["The sentence may be a remark rather than a command.","Der Satz k\xF6nnte eine Aussage sein und kein Befehl."],correction:["The sentence corrects something said earlier.","Der Satz korrigiert etwas, das vorher gesagt wurde."],answer:["The sentence answers a question of the assistant.","Der Satz beantwortet eine R\xFCckfrage."],previous_turn:["The sentence leans on what was said before.","Der Satz bezieht sich auf das, was vorher gesagt wurde."],unknown_place:["The sentence names a room that your home does not have.","Der Satz nennt einen Raum, den es in deinem Zuhause nicht gibt."],secret:["The sentence seems to hold a code or a password.","Der Satz scheint einen Code oder ein Passwort zu enthalten."],too_long:["The sentence is too long for a command.","Der Satz ist f\xFCr einen Befehl zu lang."],unknown_word:["The sentence holds a word that EVE knows from no command.","Der Satz enth\xE4lt ein Wort, das EVE aus keinem Befehl kennt."],missing_evidence:["EVE has too few examples to be sure what is meant.","EVE hat zu wenige Beispiele, um sicher zu sein, was gemeint ist."],conflicting_evidence:["Such sentences have led to different actions.","Solche S\xE4tze haben zu verschiedenen Aktionen gef\xFChrt."],ambiguous:["The sentence can be read in more than one way.","Der Satz l\xE4sst sich auf mehrere Arten verstehen."],live_state:["The right action depends on the state of devices, on the time or on chance.","Die richtige Aktion h\xE4ngt vom Zustand der Ger\xE4te, von der Zeit oder vom Zufall ab."],not_repeatable:["This takes something that EVE cannot repeat or reverse.","Daf\xFCr ist etwas n\xF6tig, das EVE nicht wiederholen oder umkehren kann."],suspended:["What EVE had learned for this sentence was corrected.","Was EVE zu diesem Satz gelernt hatte, wurde korrigiert."],refuted:["Someone marked the action for this sentence as wrong.","Jemand hat die Aktion zu diesem Satz als falsch markiert."],out_of_range:["The device does not take this value.","Das Ger\xE4t nimmt diesen Wert nicht an."],out_of_reach:["A device is gone, unavailable or not exposed to Assist.","Ein Ger\xE4t fehlt, ist nicht verf\xFCgbar oder nicht f\xFCr Assist freigegeben."],not_permitted:["This user may not control one of the devices.","Diese Person darf eines der Ger\xE4te nicht steuern."],sensitive:["The action is sensitive, and EVE had only inferred it.","Die Aktion ist sicherheitsrelevant, und EVE hatte sie nur erschlossen."],needs_approval:["The action is sensitive and has not been approved.","Die Aktion ist sicherheitsrelevant und nicht freigegeben."],taken_first:["Home Assistant's matcher or a sentence trigger takes this sentence before EVE is asked.","Home Assistant selbst oder ein Satz-Ausl\xF6ser \xFCbernimmt diesen Satz, bevor EVE gefragt wird."],echo:["Another satellite heard the same words, and they were carried out there.","Ein anderer Satellit hat dieselben Worte geh\xF6rt, und sie wurden dort ausgef\xFChrt."],observing:["EVE knew what to do, but is set not to act.","EVE wusste, was zu tun ist, soll laut Einstellung aber nicht handeln."],not_ready:["EVE had not read its database yet.","EVE hatte die Datenbank noch nicht gelesen."],internal_error:["Something went wrong inside EVE.","In EVE ist ein Fehler aufgetreten."]}),C2=["EVE always leaves such sentences to the LLM, however often it hears them.","Solche S\xE4tze \xFCberl\xE4sst EVE immer dem LLM, egal wie oft sie vorkommen."],x7=["EVE can learn a command that is complete in itself and names the device or the room.","EVE kann einen Befehl lernen, der f\xFCr sich allein steht und das Ger\xE4t oder den Raum nennt."],C3=["If it is a command, EVE takes over once the LLM has done the same in two conversations, or once you confirm or teach it.","Ist es ein Befehl, \xFCbernimmt EVE, sobald das LLM in zwei Gespr\xE4chen dasselbe getan hat oder du ihn best\xE4tigst oder beibringst."],c7=n({negation:C2,exception:C2,delay:C2,condition:C2,question:C2,statement:C3,correction:C2,answer:x7,previous_turn:x7,unknown_place:["Give the room that is meant this name as an alias.","Gib dem gemeinten Raum diesen Namen als Alias."],secret:["EVE neither stores nor learns such sentences.","Solche S\xE4tze speichert und lernt EVE nicht."],too_long:["EVE can learn a shorter sentence.","Einen k\xFCrzeren Satz kann EVE lernen."],unknown_word:C3,missing_evidence:C3,conflicting_evidence:["Mark the wrong examples as wrong, or teach the sentence.","Markiere die falschen Beispiele als falsch oder bring EVE den Satz bei."],ambiguous:["Name the device or the room more exactly, or teach the sentence.","Nenne Ger\xE4t oder Raum genauer oder bring EVE den Satz bei."],live_state:["Name the device and the value, or teach the sentence a fixed action.","Nenne Ger\xE4t und Wert oder bring EVE f\xFCr den Satz eine feste Aktion bei."],not_repeatable:["If a script does the job, you can teach EVE a sentence for it.","Erledigt ein Skript die Aufgabe, kannst du EVE einen Satz daf\xFCr beibringen."],suspended:["EVE learns it anew from the LLM's next answers, or when you teach it.","EVE lernt ihn aus den n\xE4chsten Antworten des LLM neu, oder wenn du ihn beibringst."],refuted:["Withdraw that verdict, or teach the right action.","Nimm das Urteil zur\xFCck oder bring EVE die richtige Aktion bei."],out_of_range:["Name a value within the device's limits.","Nenne einen Wert, den das Ger\xE4t unterst\xFCtzt."],out_of_reach:["Check that the device is available and exposed to Assist.","Pr\xFCfe, ob das Ger\xE4t verf\xFCgbar und f\xFCr Assist freigegeben ist."],not_permitted:["An administrator can change the user's permissions.","Ein Administrator kann die Rechte der Person \xE4ndern."],sensitive:["EVE acts only on a sentence that it has learned word for word, and after an administrator's approval.","EVE handelt nur bei einem w\xF6rtlich gelernten Satz und nach der Freigabe durch einen Administrator."],needs_approval:["EVE takes over once an administrator approves it.","EVE \xFCbernimmt, sobald ein Administrator sie freigibt."],taken_first:["If you want EVE's plan, teach it with other words.","Wenn du EVEs Plan willst, bring ihn mit anderen W\xF6rtern bei."],echo:["Nothing needs doing. To run it once more, say it again.","Es ist nichts zu tun. Soll es noch einmal geschehen, sag es erneut."],observing:["Change the mode in EVE's options to let it act.","\xC4ndere den Modus in den Optionen von EVE, damit EVE selbst handelt."],not_ready:["That passes shortly after a start. If not, Home Assistant's log says why.","Das ist kurz nach dem Start vorbei. Wenn nicht, steht der Grund im Protokoll von Home Assistant."],internal_error:["Home Assistant's log has the details for a bug report.","Die Einzelheiten f\xFCr einen Fehlerbericht stehen im Protokoll von Home Assistant."]});var S7=n({taught:["Someone taught or confirmed exactly this sentence.","Jemand hat genau diesen Satz beigebracht oder best\xE4tigt."],exact:["EVE has heard this sentence before, and the examples agree on what it means.","EVE kennt diesen Satz, und die Beispiele stimmen darin \xFCberein, was er bedeutet."],composed:["The sentence is new, but EVE knows each of its words from other commands.","Der Satz ist neu, aber EVE kennt jedes Wort aus anderen Befehlen."],similar:["The sentence matches one that EVE knows, word for word or through a synonym.","Der Satz entspricht einem bekannten, Wort f\xFCr Wort oder \xFCber ein Synonym."],undo:["The sentence takes back EVE's last action.","Der Satz nimmt die letzte Aktion von EVE zur\xFCck."]}),Z7=["If that is wrong, correct EVE right after it acts, or mark the examples as wrong.","Ist das falsch, korrigiere EVE direkt nach der Aktion oder markiere die Beispiele als falsch."],h7=n({taught:["If that is wrong, mark the sentence as wrong or teach it anew.","Ist das falsch, markiere den Satz als falsch oder bring ihn neu bei."],exact:Z7,composed:Z7,similar:["If that is wrong, correct EVE right after it acts, or teach this sentence its own action.","Ist das falsch, korrigiere EVE direkt nach der Aktion oder bring f\xFCr diesen Satz eine eigene Aktion bei."],undo:["Say the command again to have it carried out once more.","Sag den Befehl noch einmal, damit er wieder ausgef\xFChrt wird."]});var $4=n({action:["Action","Aktion"],target:["Target","Ziel"],domain:["Kind of device","Ger\xE4teart"],entity:["Device","Ger\xE4t"],area:["Room","Raum"],floor:["Floor","Etage"],place:["Place","Ort"],number:["Number","Zahl"],color:["Colour","Farbe"],politeness:["Politeness","H\xF6flichkeit"],filler:["Filler","F\xFCllwort"],known:["Heard before","Schon geh\xF6rt"],unknown:["Unknown","Unbekannt"]}),D4=n({turn_on:["turn on","einschalten"],turn_off:["turn off","ausschalten"],toggle:["toggle","umschalten"],open_cover:["open","\xF6ffnen"],close_cover:["close","schlie\xDFen"],lock:["lock","abschlie\xDFen"],unlock:["unlock","aufschlie\xDFen"],set:["set","einstellen"],up:["more","mehr"],down:["less","weniger"]}),N4={unknown:"warn",action:"good",known:"",filler:"",politeness:""};function _4(L,{words:H,role:C,value:V}){let[e=""]=V.split(" ");return C==="action"?D4.or(e).replaceAll("_"," "):C==="target"||C==="domain"?L.localize(`component.${e}.entity_component._.name`)||e:C==="color"||V.toLowerCase()===H?"":V}var g7=(L,H,C)=>t`<ul class="words" aria-label=${H}>
    ${C.map(V=>t`<li class="text ${N4[V.role]??"info"}">
          <b>${V.words}</b>
          <small>${[$4.or(V.role),_4(L,V)].filter(Boolean).join(": ")}</small>
        </li>`)}
  </ul>`;var L1=n({remember:["The sentence asks EVE to remember something.","Der Satz bittet EVE, sich etwas zu merken."],advising:["EVE is set to only advise the LLM. Change the mode in its options to let it act.","EVE soll das LLM nur beraten. \xC4ndere den Modus in den Optionen, damit EVE selbst handelt."],words:["What each word stands for","Wof\xFCr jedes Wort steht"],asAWhole:["Here the sentence counts as a whole, whatever its words mean elsewhere.","Hier z\xE4hlt der Satz als Ganzes, egal was seine W\xF6rter sonst bedeuten."],plan:["EVE's plan","Der Plan von EVE"],heldBack:["The plan that EVE holds back","Der Plan, den EVE zur\xFCckh\xE4lt"],evidence:["Learned from","Gelernt aus"],private:["A private sentence","Ein privater Satz"],household:["A sentence of the household","Ein Satz aus dem Haushalt"],review:["Review examples","Beispiele pr\xFCfen"],approvals:["Go to the approvals","Zu den Freigaben"],teach:["Teach a sentence","Satz beibringen"]}),W4=["statement","unknown_word","missing_evidence","conflicting_evidence","ambiguous","live_state","not_repeatable","suspended","refuted"];function V3({stage:L,reason:H}){return H?u7.or(H):L?S7.or(L):L1("remember")}function z4({decision:L,stage:H,reason:C}){return L==="advise"?L1("advising"):C?c7.or(C):H?h7.or(H):""}function I4({stage:L,reason:H}){return H==="needs_approval"?"approvals":H?W4.includes(H)?"teach":void 0:L&&L!=="undo"?"review":void 0}var H3=(L,H)=>t`<section>
    <h3>${L}</h3>
    ${H}
  </section>`,H2=class extends y{words(){let{words:H,stage:C}=this.decision;return t`${g7(this.app.hass,L1("words"),H)}
      <p class="muted note" ?hidden=${C!=="taught"&&C!=="exact"}>
        ${L1("asAWhole")}
      </p>`}evidence(){let{evidence:H,withheld:C}=this.decision;return t`<ul class="list" aria-label=${L1("evidence")}>
      ${H.map(({id:V,text:e,at:r})=>t`<li>
            ${V?t`<a class="text" href=${m(`turn/${V}`)}>${e}</a>`:t`<span class="text">${e}</span>`}
            <span class="muted">${G(this.app.hass,r)}</span>
          </li>`)}
      ${C.map(V=>t`<li class="muted">${L1(V)}</li>`)}
    </ul>`}render(){let{decision:H,app:C}=this,V=C.isAdmin&&I4(H),e=L1(H.decision==="forward"?"heldBack":"plan");return t`<div class="stack">
      <div>
        <p class="why">${V3(H)}</p>
        <p class="muted">${z4(H)}</p>
      </div>
      ${H.words.length?H3(L1("words"),this.words()):a}
      ${H.plan.length?H3(e,$(C.hass,H.plan)):a}
      ${H.evidence.length||H.withheld.length?H3(L1("evidence"),this.evidence()):a}
      ${V?t`<div><a class="button" href=${m("learning",{tab:V})}>${L1(V)}</a></div>`:a}
    </div>`}};H2.styles=[v,l`
      .why {
        margin-bottom: 2px;
        font-size: 16px;
      }
      h3 {
        margin: 4px 0 6px;
        font-size: 14px;
      }
      .note {
        margin-top: 6px;
      }
      .words {
        display: flex;
        flex-wrap: wrap;
        gap: 6px;
        padding: 0;
        list-style: none;
      }
      .words li {
        display: grid;
        padding: 4px 10px;
        border-radius: 8px;
        background: color-mix(in srgb, var(--tone, var(--secondary-text-color)) 14%, transparent);
      }
      .words b {
        font-size: 16px;
        font-weight: 500;
      }
      .list > li {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 12px;
        min-height: 40px;
        padding: 0;
      }
      .list a {
        padding: 10px 0;
      }
      time {
        white-space: nowrap;
      }
    `],d([O({attribute:!1})],H2.prototype,"decision",2),H2=d([x("eve-decision")],H2);var Z1=n({title:["Try a sentence","Satz ausprobieren"],harmless:["See what EVE would do. No device moves.","Sieh nach, was EVE tun w\xFCrde. Kein Ger\xE4t wird geschaltet."],sentence:["Sentence","Satz"],room:["Said in","Gesagt in"],noRoom:["No room","Kein Raum"],language:["Language","Sprache"],try:["Try","Ausprobieren"],act:["EVE would do this by itself","EVE w\xFCrde das selbst erledigen"],advise:["EVE would suggest this to the LLM","EVE w\xFCrde das dem LLM vorschlagen"],forward:["EVE would ask the LLM","EVE w\xFCrde das LLM fragen"],remember:["EVE would remember this","EVE w\xFCrde sich das merken"]}),n1=class extends y{constructor(){super(...arguments);this.languages=[];this.text="";this.room="";this.language="";this.decision=new k(this,"propose",["learning"],()=>this.text?{text:this.text,area_id:this.room,language:this.language}:void 0)}submit(C){C.preventDefault();let V=C.target.querySelector("input")?.value.trim()??"";V===this.text&&this.decision.refresh(),this.text=V}languageName(C){try{return new Intl.DisplayNames(this.app.hass.language,{type:"language"}).of(C)??C}catch{return C}}outcome(C){let V=["act","remember"].includes(C.decision)?"good":"info";return t`<p class="alert ${V}"><b>${Z1(C.decision)}</b></p>
      <eve-decision .app=${this.app} .decision=${C}></eve-decision>`}render(){let C=Object.values(this.app.hass.areas).sort((r,M)=>r.name.localeCompare(M.name)),[V="",...e]=this.languages;return t`<section class="card stack">
      <div>
        <h2>${Z1("title")}</h2>
        <p class="muted">${Z1("harmless")}</p>
      </div>
      <form class="row" @submit=${this.submit}>
        <label class="field sentence">
          <span>${Z1("sentence")}</span>
          <input required autocomplete="off" enterkeyhint="go" />
        </label>
        ${J(Z1("room"),C.map(r=>[r.area_id,r.name]),this.room,r=>this.room=r,Z1("noRoom"))}
        ${J(Z1("language"),e.map(r=>[r,this.languageName(r)]),this.language,r=>this.language=r,this.languageName(V))}
        <button>${Z1("try")}</button>
      </form>
      <div class="stack" aria-live="polite">
        ${this.text?B(this.decision,r=>this.outcome(r)):a}
      </div>
    </section>`}};n1.styles=[v,l`
      form.row {
        align-items: end;
      }
      .field {
        flex-basis: 120px;
      }
      .sentence {
        flex-basis: 100%;
      }
      b {
        font-weight: 500;
      }
    `],d([O({attribute:!1})],n1.prototype,"languages",2),d([h()],n1.prototype,"text",2),d([h()],n1.prototype,"room",2),d([h()],n1.prototype,"language",2),n1=d([x("eve-trial")],n1);var f7=["7","30","90"],V2=n({title:["Handled by EVE itself","Von EVE selbst erledigt"],period:["Period","Zeitraum"],days:["{count} days","{count} Tage"],share:["of the sentences in {count} days","der S\xE4tze in {count} Tagen"],calls:["LLM call saved in all|LLM calls saved in all","LLM-Aufruf insgesamt gespart|LLM-Aufrufe insgesamt gespart"],time:["of waiting saved, estimated","Wartezeit gespart, gesch\xE4tzt"]}),L3=(L,H)=>t`<li><b>${L}</b> <span class="muted">${H}</span></li>`,O2=class extends E{constructor(){super(...arguments);this.overview=new k(this,"overview",["health","learning","claims","jobs"])}progress({days:C,llm_calls_saved:V,seconds_saved:e}){let{hass:r}=this.app,M=f7.find(c=>c===this.param("days"))??"30",i=C.slice(-Number(M)),o=c=>i.reduce((p,Z)=>p+Z[c],0),A=o("turns")?Y1(r,o("local_turns")/o("turns")):"\u2013";return t`<section class="card stack">
      <div class="row heading">
        <h2>${V2("title")}</h2>
        ${Q(V2("period"),f7.map(c=>[c,V2("days",{count:c})]),M,c=>this.setParams({days:c}))}
      </div>
      <ul class="figures">
        ${L3(A,V2("share",{count:M}))}
        ${L3(V.toLocaleString(r.locale.language),V2("calls",{count:V}))}
        ${L3(e===null?"\u2013":J1(r,e),V2("time"))}
      </ul>
      ${s7(r,i)}
    </section>`}render(){return B(this.overview,C=>{let{steps:V,attention:e}=C,r=!V.handled&&!(e.passive&&V.spoken),M={...e,no_pipeline:e.no_pipeline&&!r},i=!V.spoken&&!Object.values(M).some(Boolean);return t`<div class="stack">
        ${r?p7(V):a}
        ${V.spoken?this.progress(C):a}
        <div class="columns">
          ${i?a:d7(M,C.device_id)}
          <eve-trial .app=${this.app} .languages=${C.languages}></eve-trial>
        </div>
      </div>`})}};O2.styles=[v,v7,m7,l`
      .heading {
        justify-content: space-between;
      }
      .figures {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: 12px;
        padding: 0;
        list-style: none;
      }
      .figures b {
        display: block;
        font-size: clamp(20px, 5vw, 32px);
        font-weight: 400;
        line-height: 1.2;
      }
      @media (width < 500px) {
        .figures {
          font-size: 12px;
        }
      }
    `],O2=d([x("eve-overview")],O2);var b=n({lifecycle:["Claims","Aussagen"],kind:["By kind","Nach Art"],scope:["By scope","Nach Geltungsbereich"],work:["Work","Arbeit"],none:["None yet.","Noch keine."],experiences:["Commands recorded","Aufgezeichnete Befehle"],turns:["Messages in the archive","Nachrichten im Archiv"],claims_delivered:["Claims handed to the LLM","An das LLM \xFCbergebene Aussagen"],background_llm_calls:["LLM calls in the background","LLM-Aufrufe im Hintergrund"],queue_length:["Messages waiting to be read","Noch zu lesende Nachrichten"],unindexed:["Claims waiting for an embedding","Aussagen ohne Embedding"],jobs:["Learning from conversations","Lernen aus Gespr\xE4chen"],notSetUp:["This is off. Choose an AI task entity in EVE's options to switch it on.","Das ist ausgeschaltet. W\xE4hle in den Optionen von EVE eine KI-Aufgaben-Entit\xE4t, um es einzuschalten."],noJobs:["There are no such jobs.","Solche Auftr\xE4ge gibt es nicht."],all:["All","Alle"],failed:["Failed","Fehlgeschlagen"],reviewed:["Reviewed","Gepr\xFCft"],retried:["Tried again","Erneut versucht"],done:["Finished","Erledigt"],stored:["1 claim stored|{count} claims stored","1 Aussage gespeichert|{count} Aussagen gespeichert"],nothingToStore:["Nothing to store","Nichts zu speichern"],private:["This is another user's. Only they can see its words.","Das geh\xF6rt einem anderen Benutzer. Nur er kann den Wortlaut sehen."],said:["What was said","Was gesagt wurde"],proposal:["The LLM's original proposal","Der urspr\xFCngliche Vorschlag des LLM"],error:["Error","Fehler"],note:["Note","Notiz"],retry:["Retry","Erneut versuchen"],review:["Mark as reviewed","Als gepr\xFCft markieren"],reopen:["Reopen","Wieder \xF6ffnen"],retryDone:["Its messages are back in the queue.","Die Nachrichten sind wieder in der Warteschlange."],reviewedDone:["Marked as reviewed.","Als gepr\xFCft markiert."],reopenDone:["Reopened.","Wieder ge\xF6ffnet."]}),O7=n({timeout:["The LLM did not answer in time","Das LLM hat nicht rechtzeitig geantwortet"],endless_output:["The LLM did not stop writing","Das LLM hat nicht aufgeh\xF6rt zu schreiben"],cut_off:["The LLM's answer was cut off","Die Antwort des LLM brach ab"],wrong_shape:["The LLM's answer had the wrong form","Die Antwort des LLM hatte die falsche Form"],llm_error:["The LLM reported an error","Das LLM hat einen Fehler gemeldet"],internal_error:["EVE itself failed","EVE selbst ist gescheitert"]});var e3=["failed","reviewed","retried","done"],G4={failed:"bad",done:"good"},v5=(L,H)=>t`<section>
    <h3>${L}</h3>
    ${H}
  </section>`,L2=class extends y{constructor(){super(...arguments);this.state="";this.jobs=new F(this,"jobs",["jobs"],()=>({state:this.state}))}async review(C,V,e=""){await this.app.act("review_job",{job_id:C.id,verdict:V,note:e})&&(this.app.shell.toast({text:b(`${V}Done`)}),await this.jobs.refresh())}verdicts(C){let V=r=>t`<button type="button" @click=${()=>this.review(C,r)}>${b(r)}</button>`,e=r=>{r.preventDefault();let M=new FormData(r.target).get("note");this.review(C,"reviewed",String(M))};return C.state==="reviewed"?t`<div class="row">${V("reopen")}${V("retry")}</div>`:C.state!=="failed"?a:t`<form class="row" @submit=${e}>
      <label class="field"><span>${b("note")}</span><input name="note" /></label>
      <button>${b("review")}</button>${V("retry")}
    </form>`}job(C){let{error:V,turns:e}=C,r=C.claims?b("stored",{count:C.claims}):b("nothingToStore"),M=e?.map(o=>t`<p><a class="text" href=${m(`turn/${o.id}`)}>${o.text}</a></p>`),i=[V?.message,V?.detail].filter(Boolean).join(`
`);return t`<details>
      <summary>
        <span class="row">
          <span class="grow">
            ${V?O7.or(V.code):r}<br />
            <span class="muted">${G(this.app.hass,C.finished_at)}</span>
          </span>
          ${f(b(C.state),G4[C.state])}
        </span>
      </summary>
      <div class="stack">
        ${M?a:t`<p class="muted">${b("private")}</p>`}
        ${M?.length?v5(b("said"),M):a}
        ${C.proposal?v5(b("proposal"),t`<pre tabindex="0">${C.proposal}</pre>`):a}
        ${V?v5(b("error"),t`<pre>${i}</pre>`):a}
        ${C.note?v5(b("note"),t`<p class="text">${C.note}</p>`):a}
        ${this.verdicts(C)}
      </div>
    </details>`}render(){return N(this.jobs,b("jobs"),b("noJobs"),C=>this.job(C))}};L2.styles=[v,J2,l`
      h3 {
        margin-bottom: 4px;
        font-size: 14px;
      }
      pre {
        max-height: 240px;
        overflow: auto;
      }
      form.row {
        align-items: end;
      }
      form .field {
        flex-basis: 260px;
      }
    `],d([O()],L2.prototype,"state",2),L2=d([x("eve-jobs")],L2);var k7={lifecycle:A1,kind:_,scope:B1,work:b},k2=class extends E{constructor(){super(...arguments);this.counts=new k(this,"statistics",["claims","jobs","health"])}group(C,V){let e=Object.entries(V).map(([r,M])=>{let i=k7[C].or(r),o=t`<a href=${m("explorer",{[C]:r})}>${i}</a>`;return t`<dt>${C==="work"?i:o}</dt>
        <dd>${M.toLocaleString(this.app.hass.locale.language)}</dd>`});return t`<section class="card stack" aria-label=${b(C)}>
      <h2>${b(C)}</h2>
      ${e.length?t`<dl>${e}</dl>`:t`<p class="muted">${b("none")}</p>`}
    </section>`}render(){let C=e3.find(M=>M===this.param("state"))??"",V=[["",b("all")],...e3.map(M=>[M,b(M)])],e=Object.keys(k7),r=this.counts.value?.extracts===!1;return t`<div class="stack">
      ${B(this.counts,M=>t`<div class="groups">
            ${e.map(i=>this.group(i,M[i]))}
          </div>`)}
      <h2 class="jobs">${b("jobs")}</h2>
      ${r?t`<p class="alert info">${b("notSetUp")}</p>`:a}
      ${Q(b("jobs"),V,C,M=>this.setParams({state:M}))}
      <eve-jobs .app=${this.app} .state=${C}></eve-jobs>
    </div>`}};k2.styles=[v,l`
      .groups {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 220px), 1fr));
        gap: 12px;
      }
      dl {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        gap: 8px 12px;
      }
      dd {
        font-variant-numeric: tabular-nums;
        font-weight: 500;
        text-align: end;
      }
      h2.jobs {
        margin: 12px 4px 0;
      }
    `],k2=d([x("eve-statistics")],k2);var U4=n({withheld:["A memory of the household","Eine Erinnerung des Haushalts"]}),x5=({id:L,text:H})=>L?t`<a class="text" href=${m(`claim/${L}`)}>${H}</a>`:t`<span class="muted">${U4("withheld")}</span>`;var r3={turn:["turn"],recall:["searched","found","compiled","handed"],claim:["changed","forgotten"],learning:["queued","batch_done","batch_failed"],dream:["dreamed","backfilled","rolled_back"],inventory:["changed"]},y7=n({turn:["Turns","S\xE4tze"],recall:["Recall","Abruf"],claim:["Memories","Erinnerungen"],learning:["Learning","Lernen"],dream:["Dreams","Tr\xE4ume"],inventory:["Inventory","Inventar"]}),Q4=n({turn:["Sentence handled","Satz erledigt"],searched:["Memory searched","Ged\xE4chtnis durchsucht"],changed:["Memory changed","Erinnerung ge\xE4ndert"],forgotten:["Forgotten","Vergessen"],queued:["Queued for learning","Zum Lernen vorgemerkt"],batch_done:["Read for things to remember","Auf Merkenswertes durchgesehen"],batch_failed:["Learning failed","Lernen fehlgeschlagen"],dreamed:["EVE dreamed","EVE hat getr\xE4umt"],backfilled:["Notes read in","Notizen eingelesen"],rolled_back:["Dream or backfill rolled back","Traum oder Nachtrag zur\xFCckgenommen"]}),M3=L=>Y.has(L)?Y(L):Q4.or(L),j4=n({eve:["Handled by EVE","Von EVE erledigt"],llm:["Handled by the LLM","Vom LLM erledigt"],matcher:["Handled by Home Assistant","Von Home Assistant erledigt"],nobody:["Not handled","Nicht erledigt"]}),q4=n({hits:["{count} hit|{count} hits","{count} Treffer"],turns:["{count} turn|{count} turns","{count} Satz|{count} S\xE4tze"],claims:["{count} memory|{count} memories","{count} Erinnerung|{count} Erinnerungen"]}),K4={searched:E5,found:E5,compiled:R5,handed:V0,changed:U2,forgotten:j2,queued:r0,batch_done:U3,batch_failed:I2,dreamed:X2,backfilled:R5,rolled_back:M0},w7=({type:L,data:H})=>K4[L]??(H.handled_by==="eve"?X3:J3);function b7(L,{type:H,data:C}){if(C.handled_by)return`${j4.or(C.handled_by)} \xB7 ${J1(L,C.seconds??0)}`;if(C.change)return`${H5.or(C.change)} \xB7 ${_.or(C.kind??"")}`;let e=[["hits",C.found],["claims",C.claims],["turns",C.turns]].flatMap(([r,M])=>M===void 0?[]:[q4(r,{count:M})]);return[M3(H),...e].join(" \xB7 ")}var T7=n({direct:["recorded directly","direkt erfasst"],derived:["derived afterwards","nachtr\xE4glich abgeleitet"]}),t3=n({noWords:["Words not stored","Wortlaut nicht gespeichert"],why:["Why?","Warum?"],related:["Related events","Zugeh\xF6rige Ereignisse"]});function B7(L,H){let C=[];for(let V of L){let e=C.at(-1);e&&H(e[0])===H(V)?e.push(V):C.push([V])}return C}function P7(L,H){let C=V=>b1(L,V.at,{dateStyle:"full"});return B7(H,C).map(V=>({day:C(V[0]),episodes:B7(V,e=>e.turn_id??e.trace_id??e.id)}))}function X4(L,H){let C=H.data.handled_by==="eve"?"good":H.type==="batch_failed"?"bad":"";return t`<li class=${C}>
    ${P(w7(H))}
    <div class="grow">
      <div class="head">
        <span>${b7(L,H)}</span>
        ${H.derived?f(T7("derived"),"info"):t`<small class="muted">${T7("direct")}</small>`}
      </div>
      ${H.type==="turn"?t`<div class="muted">${V3(H.data)}</div>`:a}
      ${H.claim?x5(H.claim):a}
    </div>
  </li>`}function E7(L,H,C){let[{at:V,turn_id:e,trace_id:r,text:M}]=H,i=t`<time class="muted" datetime=${V}
    >${b1(L,V,{timeStyle:"short"})}</time
  >`,o=e?t`<a class="title" href=${m(`turn/${e}`)}>
        ${i}
        <span class="grow text ${M===null?"muted":"said"}">${M??t3("noWords")}</span>
        <span>${t3("why")}</span>
      </a>`:t`<div class="title">
        ${i}<span class="grow"></span>
        ${r&&r!==C?t`<a href=${m("timeline",{trace_id:r})}>${t3("related")}</a>`:a}
      </div>`;return t`${o}
    <ul class="events">
      ${H.map(A=>X4(L,A))}
    </ul>`}var o3=["claim_id","turn_id","trace_id"],i3=[...o3,"category","type","station"],J4=["found","compiled","handed"],e1=n({all:["All","Alle"],category:["Category","Kategorie"],type:["Type","Art"],station:["Station of a memory","Station einer Erinnerung"],claim_id:["One memory","Eine Erinnerung"],turn_id:["One turn","Ein Satz"],trace_id:["One conversation or job","Ein Gespr\xE4ch oder Vorgang"],remove:["Remove the filter: {name}","Filter entfernen: {name}"],clear:["Remove all filters","Alle Filter entfernen"],noMatch:["No event fits these filters.","Kein Ereignis passt zu diesen Filtern."],empty:["Nothing has happened yet. Talk to EVE in Assist, and each sentence appears here.","Noch ist nichts passiert. Sprich in Assist mit EVE, dann erscheint hier jeder Satz."]}),y2=class extends E{constructor(){super(...arguments);this.events=new F(this,"events",["events","claims"],()=>Object.fromEntries(i3.map(C=>[C==="type"?"event_type":C,this.param(C)])))}narrowing(C){if(!this.param(C))return a;let V=this.events.value?.items[0],e={claim_id:V?.claim?.text,turn_id:V?.text,trace_id:""}[C];return t`<button
      class="narrowing"
      aria-label=${e1("remove",{name:e1(C)})}
      @click=${()=>this.setParams({[C]:""})}
    >
      <span>${e1(C)}${e?`: ${e}`:""}</span>${P(Q2)}
    </button>`}filters(){let C=this.param("category"),V=Object.keys(r3).filter(r=>this.app.isAdmin||!["dream","inventory"].includes(r)),e=new Set(V.filter(r=>!C||r===C).flatMap(r=>r3[r]??[]));return t`${Q(e1("category"),[["",e1("all")],...V.map(r=>[r,y7.or(r)])],C,r=>this.setParams({category:r,type:"",station:""}))}
      <div class="row">
        ${J(e1("type"),[...e].map(r=>[r,M3(r)]),this.param("type"),r=>this.setParams({type:r,station:""}))}
        ${J(e1("station"),J4.map(r=>[r,Y(r)]),this.param("station"),r=>this.setParams({station:r,type:"",category:""}))}
      </div>
      <div class="row" ?hidden=${!o3.some(r=>this.param(r))}>
        ${o3.map(r=>this.narrowing(r))}
      </div>`}nothingFound(){if(!i3.some(V=>this.param(V)))return t`<div class="card">${U(e1("empty"))}</div>`;let C=()=>this.setParams(Object.fromEntries(i3.map(V=>[V,""])));return t`<div class="card stack">
      ${U(e1("noMatch"))}<button class="plain" @click=${C}>${e1("clear")}</button>
    </div>`}days({items:C,next:V}){if(!C.length&&!V)return this.nothingFound();let{hass:e}=this.app;return t`${a1(P7(e,C),({day:r})=>r,({day:r,episodes:M})=>t`<h2>${r}</h2>
          <ul class="list card" aria-label=${r}>
            ${a1(M,([i])=>i.id,i=>t`<li>${E7(e,i,this.param("trace_id"))}</li>`)}
          </ul>`)}${l1(this.events)}`}render(){return t`<div class="stack">
      ${this.filters()}${B(this.events,C=>this.days(C))}
    </div>`}};y2.styles=[v,l`
      :host {
        max-width: 760px;
        margin-inline: auto;
      }
      h2 {
        margin: 8px 4px 0;
        font-size: 16px;
        font-weight: 500;
      }
      .chips {
        flex-wrap: wrap;
      }
      .narrowing {
        max-width: 100%;
      }
      .narrowing span {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .list.card > li {
        padding: 2px 16px 12px;
      }
      .title {
        display: flex;
        align-items: baseline;
        gap: 12px;
        padding: 10px 0;
      }
      a.title:hover {
        text-decoration: none;
      }
      a.title:hover > :last-child {
        text-decoration: underline;
      }
      .title a {
        margin: -10px 0;
        padding: 10px 0;
      }
      .said {
        color: var(--primary-text-color);
        font-size: 16px;
        font-weight: 500;
      }
      .events {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 6px;
        padding: 0;
      }
      .events li {
        display: flex;
        gap: 12px;
      }
      .events .icon {
        color: var(--tone, var(--secondary-text-color));
      }
      .events a {
        display: block;
        margin: -9px 0;
        padding: 9px 0;
      }
      .head {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        justify-content: space-between;
        gap: 0 8px;
      }
    `],y2=d([x("eve-timeline")],y2);var T=n({back:["Timeline","Verlauf"],said:["What was said","Was gesagt wurde"],reply:["Reply","Antwort"],gone:["The words of this turn are not stored: the archive is off or has let them go, learning was paused, or they held a secret.","Der Wortlaut ist nicht gespeichert: Das Archiv ist aus oder hat ihn nach Ablauf gel\xF6scht, das Lernen war pausiert, oder er enthielt ein Geheimnis."],when:["When","Wann"],room:["Room","Raum"],handler:["Handled by","Erledigt von"],took:["Took","Dauer"],private:["Only you see this","Nur f\xFCr dich sichtbar"],automated:["From an automation","Von einer Automation"],whyEve:["Why did EVE do that?","Warum hat EVE das getan?"],whyLlm:["Why did EVE ask the LLM?","Warum hat EVE das LLM gefragt?"],whyNot:["Why did EVE not act?","Warum hat EVE nicht gehandelt?"],origin:["Where does this come from?","Woher stammt das?"],done:["What was done","Was getan wurde"],taughtPlan:["The action for it","Die Aktion dazu"],memory:["Memories in this turn","Erinnerungen zu diesem Satz"],none:["None","Keine"],events:["Events of this turn","Ereignisse zu diesem Satz"],conversation:["The whole conversation","Das ganze Gespr\xE4ch"],forget:["Forget the conversation","Gespr\xE4ch vergessen"],forgetTitle:["Forget this conversation?","Dieses Gespr\xE4ch vergessen?"],turns:["{count} turn|{count} turns","{count} Satz|{count} S\xE4tze"],claims:["{count} memory|{count} memories","{count} Erinnerung|{count} Erinnerungen"],forgetText:["This deletes {turns} and {claims} for good.","Das l\xF6scht {turns} und {claims} endg\xFCltig."],forgetConfirm:["Forget","Vergessen"],forgotten:["The conversation is forgotten.","Das Gespr\xE4ch ist vergessen."]}),R7=n({taught:["Someone taught EVE this sentence.","Jemand hat EVE diesen Satz beigebracht."],matcher:["Home Assistant understood this sentence by itself. EVE only watched, and learns words from it.","Home Assistant hat diesen Satz selbst verstanden. EVE hat nur zugesehen und lernt W\xF6rter daraus."],llm:["The LLM handled this sentence. Why EVE asked it is no longer stored.","Das LLM hat diesen Satz erledigt. Warum EVE es gefragt hat, ist nicht mehr gespeichert."],eve:["EVE handled this sentence. Its reasons are no longer stored.","EVE hat diesen Satz erledigt. Die Gr\xFCnde sind nicht mehr gespeichert."]}),a3=n({matcher:["The LLM could not be reached, so Home Assistant's own sentence matching answered.","Das LLM war nicht erreichbar, deshalb hat die Satzerkennung von Home Assistant geantwortet."],nobody:["The LLM gave no answer, and nobody else could handle the sentence.","Das LLM hat nicht geantwortet, und sonst konnte niemand den Satz erledigen."]}),F7=n({failed:["It did not succeed, so EVE learns nothing from it.","Es hat nicht geklappt, deshalb lernt EVE nichts daraus."],context:["It depended on more than the words, so EVE learns nothing from it.","Es hing von mehr als den Worten ab, deshalb lernt EVE nichts daraus."],held_back:["The LLM did nothing while a plan waited for approval, which does not count against that plan.","Das LLM hat nichts getan, w\xE4hrend ein Plan auf Freigabe wartete. Das spricht nicht gegen den Plan."],advised:["The LLM followed EVE's advice, so this is no new evidence.","Das LLM ist dem Rat von EVE gefolgt, deshalb ist das kein neuer Beleg."]});var u5=(L,H)=>H?t`<dt>${L}</dt>
        <dd class="text">${H}</dd>`:a,w2=class extends E{constructor(){super(...arguments);this.turn=new k(this,"turn",["events","learning","claims"],()=>({turn_id:this.item||"-"}))}async forget(C){let V=await this.app.act("forget",{conversation_id:C});if(!V)return;let e=T("forgetText",{turns:T("turns",{count:V.turns}),claims:T("claims",{count:V.claims})}),r={title:T("forgetTitle"),text:[e,...r5(V)].join(`

`),confirm:T("forgetConfirm"),destructive:!0};await this.app.shell.ask(r)&&await this.app.act("forget",{conversation_id:C,confirm:!0})&&(this.app.shell.toast({text:T("forgotten")}),o1(m("timeline"),!0))}said(C){let{hass:V}=this.app;return t`<section class="card stack" aria-label=${T("said")}>
      ${C.text===null?t`<p class="muted">${T("gone")}</p>`:t`<p class="sentence text">${C.text}</p>`}
      ${C.reply?t`<p class="reply text"><span class="visually-hidden">${T("reply")}: </span><span class="lines">${C.reply}</span></p>`:a}
      <dl class="facts">
        ${u5(T("when"),X(V,C.at))}
        ${u5(T("room"),C.area_id&&(V.areas[C.area_id]?.name??C.area_id))}
        ${u5(T("handler"),W5.has(C.handled_by)&&W5(C.handled_by))}
        ${u5(T("took"),C.seconds!==null&&J1(V,C.seconds))}
      </dl>
      <div class="row" ?hidden=${!C.private&&!C.automated}>
        ${C.private?f(T("private")):a}
        ${C.automated?f(T("automated")):a}
      </div>
    </section>`}why({decision:C,handled_by:V}){return C?t`<section class="card stack">
      <h2>${T(V==="eve"?"whyEve":V==="llm"?"whyLlm":"whyNot")}</h2>
      ${a3.has(V)?t`<p class="alert warn">${a3(V)}</p>`:a}
      <eve-decision .app=${this.app} .decision=${C}></eve-decision>
    </section>`:t`<section class="card stack">
        <h2>${T("origin")}</h2>
        <p>${R7.or(V)}</p>
      </section>`}done({done:C,flaw:V,decision:e,handled_by:r}){return!C||r==="eve"&&e?.plan.length?a:t`<section class="card stack">
      <h2>${T(r==="taught"?"taughtPlan":"done")}</h2>
      <div>${$(this.app.hass,C)}</div>
      ${V?t`<p class="muted">${F7.or(V)}</p>`:a}
    </section>`}memory(C){let V=Object.entries(C.stations);return V.every(([,e])=>!e.length)?a:t`<section class="card stack">
      <h2>${T("memory")}</h2>
      ${V.map(([e,r])=>t`<div>
            <h3>${Y.or(e)}</h3>
            <ul class="claims" aria-label=${Y.or(e)}>
              ${r.map(M=>t`<li>${x5(M)}</li>`)}
              ${r.length?a:t`<li><span class="muted">${T("none")}</span></li>`}
            </ul>
          </div>`)}
    </section>`}actions({id:C,conversation_id:V,seconds:e}){if(!V)return a;let r=t`<a class="button" href=${m("timeline",{turn_id:C})}
        >${T("events")}</a
      >
      <a class="button" href=${m("timeline",{trace_id:V})}>${T("conversation")}</a>`;return t`<div class="row">
      ${e===null?a:r}
      <button class="bad" @click=${()=>this.forget(V)}>${T("forget")}</button>
    </div>`}render(){return t`<div class="stack">
      <a class="row back" href=${m("timeline")}>${P(G2)}${T("back")}</a>
      ${B(this.turn,C=>[this.said(C),this.why(C),this.done(C),this.memory(C),this.actions(C)])}
    </div>`}};w2.styles=[v,l`
      :host {
        max-width: 760px;
        margin-inline: auto;
      }
      .back {
        justify-self: start;
        min-height: 40px;
      }
      .sentence {
        font-size: 20px;
        line-height: 1.3;
      }
      .reply {
        justify-self: start;
        padding: 8px 12px;
        border-radius: 4px 16px 16px;
        background: var(--eve-tint);
      }
      .lines {
        white-space: pre-line;
      }
      h3 {
        font-size: 14px;
      }
      .claims {
        padding: 0;
        list-style: none;
      }
      .claims li > * {
        display: block;
        padding: 10px 0;
      }
    `],w2=d([x("eve-turn")],w2);var $7=n({overview:["Overview","\xDCbersicht"],learning:["Learning","Lernen"],explorer:["Explorer","Explorer"],timeline:["Timeline","Verlauf"],dreams:["Dreams","Tr\xE4ume"],statistics:["Statistics","Statistik"]}),D7=new Map([["overview",{tag:i1`eve-overview`,icon:t0,forAdmins:!0}],["learning",{tag:i1`eve-learning`,icon:K2,forAdmins:!0}],["explorer",{tag:i1`eve-explorer`,icon:z3}],["claim",{tag:i1`eve-inspector`,under:"explorer"}],["timeline",{tag:i1`eve-timeline`,icon:e0}],["turn",{tag:i1`eve-turn`,under:"timeline"}],["dreams",{tag:i1`eve-dreams`,icon:X2,forAdmins:!0}],["statistics",{tag:i1`eve-statistics`,icon:W3}]]);var N7=l`
  :host {
    --eve-accent: color-mix(in srgb, var(--primary-color) 75%, var(--primary-text-color));
    --eve-tint: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
    min-height: 100vh;
    line-height: 1.45;
    background: var(--primary-background-color);
  }
  header {
    position: sticky;
    z-index: 4;
    top: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    padding: var(--safe-area-inset-top, 0) 12px 0;
    border-bottom: 1px solid var(--divider-color);
    background: var(--app-header-background-color);
    color: var(--app-header-text-color);
  }
  h1 {
    margin: 0 auto 0 0;
    font-size: 20px;
    font-weight: 400;
    line-height: calc(var(--header-height, 56px) - 1px);
  }
  header select {
    width: auto;
    max-width: 40%;
  }
  nav {
    display: flex;
    align-self: stretch;
    margin-inline-end: auto;
    overflow-x: auto;
    scrollbar-width: none;
  }
  nav a {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 48px;
    padding: 0 14px;
    border-bottom: 2px solid transparent;
    outline-offset: -2px;
    color: inherit;
    white-space: nowrap;
  }
  nav a:hover {
    background: var(--eve-tint);
    text-decoration: none;
  }
  nav a[aria-current="page"] {
    border-color: var(--primary-color);
    font-weight: 500;
  }
  main {
    max-width: 1100px;
    margin: auto;
    padding: 16px 16px 80px;
  }
  @media (max-width: 700px) {
    header {
      /* Only the tabs stay in view. */
      top: calc(1px - var(--header-height, 56px));
    }
    nav {
      flex: 1 0 100%;
      order: 1;
      margin: 0 -12px;
    }
    nav a {
      flex: 1;
      flex-direction: column;
      justify-content: center;
      gap: 0;
      padding: 0 4px;
      font-size: 11px;
    }
    main {
      padding: 12px 8px 80px;
    }
  }
`;var Y4=7e3,C9=n({cancel:["Cancel","Abbrechen"]}),S1=class extends I{toast(H){this.shown=H,clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.shown=void 0,Y4)}async ask(H){return this.question=H,await this.updateComplete,this.dialog.returnValue="",this.dialog.showModal(),await new Promise(C=>this.dialog.addEventListener("close",C,{once:!0})),this.question=void 0,this.dialog.returnValue==="yes"}takeAction(){let H=this.shown?.action;this.shown=void 0,H?.run()}render(){let{shown:H,question:C}=this;return t`<dialog aria-labelledby="title">
        <form method="dialog" class="stack">
          <h2 id="title">${C?.title}</h2>
          <p class="text">${C?.text}</p>
          <div class="row">
            <button class="plain" value="">${C9("cancel")}</button>
            <button class=${C?.destructive?"bad":""} value="yes">
              ${C?.confirm}
            </button>
          </div>
        </form>
      </dialog>
      <div role="status">
        ${H?t`<div class="toast">
                <span class="grow text">${H.text}</span>
                ${H.action?t`<button class="plain" @click=${this.takeAction}>
                        ${H.action.label}
                      </button>`:a}
              </div>`:a}
      </div>`}};S1.styles=[v,l`
      dialog {
        width: min(440px, 100vw - 32px);
        padding: 24px;
        border: 0;
        border-radius: 24px;
        background: var(--card-background-color);
        color: var(--primary-text-color);
      }
      dialog::backdrop {
        background: rgb(0 0 0 / 40%);
      }
      dialog p {
        white-space: pre-line;
      }
      dialog .row {
        justify-content: flex-end;
      }
      .toast {
        position: fixed;
        z-index: 10;
        bottom: calc(16px + env(safe-area-inset-bottom));
        left: 50%;
        display: flex;
        align-items: center;
        gap: 8px;
        width: min(480px, 100vw - 32px);
        min-height: 48px;
        padding: 4px 8px 4px 16px;
        border-radius: 8px;
        background: var(--primary-text-color);
        color: var(--primary-background-color);
        translate: -50%;
      }
      .toast button {
        color: inherit;
        text-decoration: underline;
      }
    `],d([h()],S1.prototype,"shown",2),d([h()],S1.prototype,"question",2),d([d1("dialog")],S1.prototype,"dialog",2),S1=d([x("eve-overlays")],S1);var A3=n({entry:["Agent","Agent"],views:["Views","Ansichten"],notRunning:["EVE Assist is not running.","EVE Assist l\xE4uft gerade nicht."]}),K=class extends I{constructor(){super(...arguments);this.narrow=!1;this.chosen="";this.language="";this.moved=()=>this.requestUpdate()}connectedCallback(){super.connectedCallback();for(let C of["location-changed","popstate"])addEventListener(C,this.moved);this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback();for(let C of["location-changed","popstate"])removeEventListener(C,this.moved);this.subscription?.then(C=>C()).catch(()=>{}),this.subscription=void 0}async subscribe(){return await this.hass.loadBackendTranslation("services"),this.hass.connection.subscribeMessage(C=>this.hear(C),{type:"eve_assist/subscribe"})}hear(C){"entries"in C?(this.entries=C.entries,C.entries.some(({entry_id:V})=>V===this.app?.entryId)&&this.app?.announce()):C.entry_id===this.app?.entryId&&this.app.announce(C.topics)}willUpdate(C){this.isConnected&&(this.subscription??=this.subscribe()),C.has("hass")&&(this.style.colorScheme=z2(this.hass)?"dark":"light");let V=this.entries?.find(r=>r.entry_id===this.chosen)??this.entries?.[0],e={toast:r=>this.overlays.toast(r),ask:r=>this.overlays.ask(r)};(V?.entry_id!==this.app?.entryId||this.language!==this.hass.language)&&(N3(this.language=this.hass.language),this.app=V&&new W2(this.hass,V.entry_id,e)),this.app&&(this.app.hass=this.hass)}entryPicker(){let C=V=>this.chosen=V.target.value;return this.entries?.[1]?t`<select aria-label=${A3("entry")} @change=${C}>
      ${this.entries.map(({entry_id:V,title:e})=>t`<option value=${V} .selected=${V===this.app?.entryId}>
            ${e}
          </option>`)}
    </select>`:a}render(){let C=[...D7].filter(([,o])=>this.hass.user.is_admin||!o.forAdmins),[V,e=""]=location.pathname.slice(T5.length+1).split("/"),[r,M]=C.find(([o])=>o===V)??C[0]??[],i=M&&D3`<${M.tag} .app=${this.app} .item=${e} .search=${location.search}></${M.tag}>`;return t`<header>
        <ha-menu-button .hass=${this.hass} .narrow=${this.narrow}></ha-menu-button>
        <h1>Brainwatch</h1>
        <nav aria-label=${A3("views")}>
          ${C.map(([o,A])=>A.icon?t`<a
                  href=${m(o)}
                  aria-current=${o===(M?.under??r)?"page":"false"}
                >
                  ${P(A.icon)}${$7.or(o)}
                </a>`:a)}
        </nav>
        ${this.entryPicker()}
      </header>
      <main>${this.app?R3(this.app,i):this.entries&&U(A3("notRunning"))}</main>
      <eve-overlays></eve-overlays>`}};K.styles=[v,N7],d([O({attribute:!1})],K.prototype,"hass",2),d([O({type:Boolean})],K.prototype,"narrow",2),d([h()],K.prototype,"entries",2),d([h()],K.prototype,"chosen",2),d([h()],K.prototype,"app",2),d([d1("eve-overlays")],K.prototype,"overlays",2),K=d([x("eve-brainwatch")],K);export{K as Brainwatch};
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/static.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
