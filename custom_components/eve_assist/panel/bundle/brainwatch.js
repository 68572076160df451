var C4=Object.defineProperty;var H4=Object.getOwnPropertyDescriptor;var d=(L,H,C,V)=>{for(var e=V>1?void 0:V?H4(H,C):H,r=L.length-1,M;r>=0;r--)(M=L[r])&&(e=(V?M(H,C,e):M(e))||e);return V&&e&&C4(H,C,e),e};var R2=globalThis,F2=R2.ShadowRoot&&(R2.ShadyCSS===void 0||R2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,k5=Symbol(),c3=new WeakMap,a2=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==k5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(F2&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=c3.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&c3.set(C,H))}return H}toString(){return this.cssText}},Z3=L=>new a2(typeof L=="string"?L:L+"",void 0,k5),s=(L,...H)=>{let C=L.length===1?L[0]:H.reduce((V,e,r)=>V+(M=>{if(M._$cssResult$===!0)return M.cssText;if(typeof M=="number")return M;throw Error("Value passed to 'css' function must be a 'css' function result: "+M+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(e)+L[r+1],L[0]);return new a2(C,L,k5)},S3=(L,H)=>{if(F2)L.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),e=R2.litNonce;e!==void 0&&V.setAttribute("nonce",e),V.textContent=C.cssText,L.appendChild(V)}},b5=F2?L=>L:L=>L instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return Z3(C)})(L):L;var{is:V4,defineProperty:L4,getOwnPropertyDescriptor:e4,getOwnPropertyNames:r4,getOwnPropertySymbols:M4,getPrototypeOf:t4}=Object,$2=globalThis,h3=$2.trustedTypes,i4=h3?h3.emptyScript:"",o4=$2.reactiveElementPolyfillSupport,A2=(L,H)=>L,n2={toAttribute(L,H){switch(H){case Boolean:L=L?i4:null;break;case Object:case Array:L=L==null?L:JSON.stringify(L)}return L},fromAttribute(L,H){let C=L;switch(H){case Boolean:C=L!==null;break;case Number:C=L===null?null:Number(L);break;case Object:case Array:try{C=JSON.parse(L)}catch{C=null}}return C}},D2=(L,H)=>!V4(L,H),g3={attribute:!0,type:String,converter:n2,reflect:!1,useDefault:!1,hasChanged:D2};Symbol.metadata??=Symbol("metadata"),$2.litPropertyMetadata??=new WeakMap;var M1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=g3){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),e=this.getPropertyDescriptor(H,V,C);e!==void 0&&L4(this.prototype,H,e)}}static getPropertyDescriptor(H,C,V){let{get:e,set:r}=e4(this.prototype,H)??{get(){return this[C]},set(M){this[C]=M}};return{get:e,set(M){let i=e?.call(this);r?.call(this,M),this.requestUpdate(H,i,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??g3}static _$Ei(){if(this.hasOwnProperty(A2("elementProperties")))return;let H=t4(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(A2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(A2("properties"))){let C=this.properties,V=[...r4(C),...M4(C)];for(let e of V)this.createProperty(e,C[e])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,e]of C)this.elementProperties.set(V,e)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let e=this._$Eu(C,V);e!==void 0&&this._$Eh.set(e,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let e of V)C.unshift(b5(e))}else H!==void 0&&C.push(b5(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return S3(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),e=this.constructor._$Eu(H,V);if(e!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:n2).toAttribute(C,V.type);this._$Em=H,r==null?this.removeAttribute(e):this.setAttribute(e,r),this._$Em=null}}_$AK(H,C){let V=this.constructor,e=V._$Eh.get(H);if(e!==void 0&&this._$Em!==e){let r=V.getPropertyOptions(e),M=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:n2;this._$Em=e;let i=M.fromAttribute(C,r.type);this[e]=i??this._$Ej?.get(e)??i,this._$Em=null}}requestUpdate(H,C,V,e=!1,r){if(H!==void 0){let M=this.constructor;if(e===!1&&(r=this[H]),V??=M.getPropertyOptions(H),!((V.hasChanged??D2)(r,C)||V.useDefault&&V.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(M._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:e,wrapped:r},M){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,M??C??this[H]),r!==!0||M!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),e===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,r]of this._$Ep)this[e]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[e,r]of V){let{wrapped:M}=r,i=this[e];M!==!0||this._$AL.has(e)||i===void 0||this.C(e,void 0,r,i)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};M1.elementStyles=[],M1.shadowRootOptions={mode:"open"},M1[A2("elementProperties")]=new Map,M1[A2("finalized")]=new Map,o4?.({ReactiveElement:M1}),($2.reactiveElementVersions??=[]).push("2.1.2");var y5=globalThis,f3=L=>L,N2=y5.trustedTypes,O3=N2?N2.createPolicy("lit-html",{createHTML:L=>L}):void 0,T5="$lit$",t1=`lit$${Math.random().toFixed(9).slice(2)}$`,B5="?"+t1,a4=`<${B5}>`,b1=document,p2=()=>b1.createComment(""),m2=L=>L===null||typeof L!="object"&&typeof L!="function",P5=Array.isArray,B3=L=>P5(L)||typeof L?.[Symbol.iterator]=="function",w5=`[ 	
\f\r]`,d2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,k3=/-->/g,b3=/>/g,O1=RegExp(`>|${w5}(?:([^\\s"'>=/]+)(${w5}*=${w5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),w3=/'/g,y3=/"/g,P3=/^(?:script|style|textarea|title)$/i,E5=L=>(H,...C)=>({_$litType$:L,strings:H,values:C}),t=E5(1),T1=E5(2),E3=E5(3),D=Symbol.for("lit-noChange"),A=Symbol.for("lit-nothing"),T3=new WeakMap,k1=b1.createTreeWalker(b1,129);function R3(L,H){if(!P5(L)||!L.hasOwnProperty("raw"))throw Error("invalid template strings array");return O3!==void 0?O3.createHTML(H):H}var F3=(L,H)=>{let C=L.length-1,V=[],e,r=H===2?"<svg>":H===3?"<math>":"",M=d2;for(let i=0;i<C;i++){let o=L[i],a,l,p=-1,Z=0;for(;Z<o.length&&(M.lastIndex=Z,l=M.exec(o),l!==null);)Z=M.lastIndex,M===d2?l[1]==="!--"?M=k3:l[1]!==void 0?M=b3:l[2]!==void 0?(P3.test(l[2])&&(e=RegExp("</"+l[2],"g")),M=O1):l[3]!==void 0&&(M=O1):M===O1?l[0]===">"?(M=e??d2,p=-1):l[1]===void 0?p=-2:(p=M.lastIndex-l[2].length,a=l[1],M=l[3]===void 0?O1:l[3]==='"'?y3:w3):M===y3||M===w3?M=O1:M===k3||M===b3?M=d2:(M=O1,e=void 0);let S=M===O1&&L[i+1].startsWith("/>")?" ":"";r+=M===d2?o+a4:p>=0?(V.push(a),o.slice(0,p)+T5+o.slice(p)+t1+S):o+t1+(p===-2?i:S)}return[R3(L,r+(L[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},l2=class L{constructor({strings:H,_$litType$:C},V){let e;this.parts=[];let r=0,M=0,i=H.length-1,o=this.parts,[a,l]=F3(H,C);if(this.el=L.createElement(a,V),k1.currentNode=this.el.content,C===2||C===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(e=k1.nextNode())!==null&&o.length<i;){if(e.nodeType===1){if(e.hasAttributes())for(let p of e.getAttributeNames())if(p.endsWith(T5)){let Z=l[M++],S=e.getAttribute(p).split(t1),R=/([.?@])?(.*)/.exec(Z);o.push({type:1,index:r,name:R[2],strings:S,ctor:R[1]==="."?W2:R[1]==="?"?z2:R[1]==="@"?I2:y1}),e.removeAttribute(p)}else p.startsWith(t1)&&(o.push({type:6,index:r}),e.removeAttribute(p));if(P3.test(e.tagName)){let p=e.textContent.split(t1),Z=p.length-1;if(Z>0){e.textContent=N2?N2.emptyScript:"";for(let S=0;S<Z;S++)e.append(p[S],p2()),k1.nextNode(),o.push({type:2,index:++r});e.append(p[Z],p2())}}}else if(e.nodeType===8)if(e.data===B5)o.push({type:2,index:r});else{let p=-1;for(;(p=e.data.indexOf(t1,p+1))!==-1;)o.push({type:7,index:r}),p+=t1.length-1}r++}}static createElement(H,C){let V=b1.createElement("template");return V.innerHTML=H,V}};function w1(L,H,C=L,V){if(H===D)return H;let e=V!==void 0?C._$Co?.[V]:C._$Cl,r=m2(H)?void 0:H._$litDirective$;return e?.constructor!==r&&(e?._$AO?.(!1),r===void 0?e=void 0:(e=new r(L),e._$AT(L,C,V)),V!==void 0?(C._$Co??=[])[V]=e:C._$Cl=e),e!==void 0&&(H=w1(L,e._$AS(L,H.values),e,V)),H}var _2=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,e=(H?.creationScope??b1).importNode(C,!0);k1.currentNode=e;let r=k1.nextNode(),M=0,i=0,o=V[0];for(;o!==void 0;){if(M===o.index){let a;o.type===2?a=new D1(r,r.nextSibling,this,H):o.type===1?a=new o.ctor(r,o.name,o.strings,this,H):o.type===6&&(a=new G2(r,this,H)),this._$AV.push(a),o=V[++i]}M!==o?.index&&(r=k1.nextNode(),M++)}return k1.currentNode=b1,e}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},D1=class L{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,e){this.type=2,this._$AH=A,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=w1(this,H,C),m2(H)?H===A||H==null||H===""?(this._$AH!==A&&this._$AR(),this._$AH=A):H!==this._$AH&&H!==D&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):B3(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==A&&m2(this._$AH)?this._$AA.nextSibling.data=H:this.T(b1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,e=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=l2.createElement(R3(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===e)this._$AH.p(C);else{let r=new _2(e,this),M=r.u(this.options);r.p(C),this.T(M),this._$AH=r}}_$AC(H){let C=T3.get(H.strings);return C===void 0&&T3.set(H.strings,C=new l2(H)),C}k(H){P5(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,e=0;for(let r of H)e===C.length?C.push(V=new L(this.O(p2()),this.O(p2()),this,this.options)):V=C[e],V._$AI(r),e++;e<C.length&&(this._$AR(V&&V._$AB.nextSibling,e),C.length=e)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=f3(H).nextSibling;f3(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},y1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,e,r){this.type=1,this._$AH=A,this._$AN=void 0,this.element=H,this.name=C,this._$AM=e,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=A}_$AI(H,C=this,V,e){let r=this.strings,M=!1;if(r===void 0)H=w1(this,H,C,0),M=!m2(H)||H!==this._$AH&&H!==D,M&&(this._$AH=H);else{let i=H,o,a;for(H=r[0],o=0;o<r.length-1;o++)a=w1(this,i[V+o],C,o),a===D&&(a=this._$AH[o]),M||=!m2(a)||a!==this._$AH[o],a===A?H=A:H!==A&&(H+=(a??"")+r[o+1]),this._$AH[o]=a}M&&!e&&this.j(H)}j(H){H===A?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},W2=class extends y1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===A?void 0:H}},z2=class extends y1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==A)}},I2=class extends y1{constructor(H,C,V,e,r){super(H,C,V,e,r),this.type=5}_$AI(H,C=this){if((H=w1(this,H,C,0)??A)===D)return;let V=this._$AH,e=H===A&&V!==A||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,r=H!==A&&(V===A||e);e&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},G2=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){w1(this,H)}},$3={M:T5,P:t1,A:B5,C:1,L:F3,R:_2,D:B3,V:w1,I:D1,H:y1,N:z2,U:I2,B:W2,F:G2},A4=y5.litHtmlPolyfillSupport;A4?.(l2,D1),(y5.litHtmlVersions??=[]).push("3.3.3");var D3=(L,H,C)=>{let V=C?.renderBefore??H,e=V._$litPart$;if(e===void 0){let r=C?.renderBefore??null;V._$litPart$=e=new D1(H.insertBefore(p2(),r),r,void 0,C??{})}return e._$AI(L),e};var R5=globalThis,I=class extends M1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=D3(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return D}};I._$litElement$=!0,I.finalized=!0,R5.litElementHydrateSupport?.({LitElement:I});var n4=R5.litElementPolyfillSupport;n4?.({LitElement:I});(R5.litElementVersions??=[]).push("4.2.2");var u=L=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(L,H)}):customElements.define(L,H)};var d4={attribute:!0,type:String,converter:n2,reflect:!1,hasChanged:D2},p4=(L=d4,H,C)=>{let{kind:V,metadata:e}=C,r=globalThis.litPropertyMetadata.get(e);if(r===void 0&&globalThis.litPropertyMetadata.set(e,r=new Map),V==="setter"&&((L=Object.create(L)).wrapped=!0),r.set(C.name,L),V==="accessor"){let{name:M}=C;return{set(i){let o=H.get.call(this);H.set.call(this,i),this.requestUpdate(M,o,L,!0,i)},init(i){return i!==void 0&&this.C(M,void 0,L,i),i}}}if(V==="setter"){let{name:M}=C;return function(i){let o=this[M];H.call(this,i),this.requestUpdate(M,o,L,!0,i)}}throw Error("Unsupported decorator location: "+V)};function k(L){return(H,C)=>typeof C=="object"?p4(L,H,C):((V,e,r)=>{let M=e.hasOwnProperty(r);return e.constructor.createProperty(r,V),M?Object.getOwnPropertyDescriptor(e,r):void 0})(L,H,C)}function h(L){return k({...L,state:!0,attribute:!1})}var B1=(L,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(L,H,C),C);function l1(L,H){return(C,V,e)=>{let r=M=>M.renderRoot?.querySelector(L)??null;if(H){let{get:M,set:i}=typeof V=="object"?C:e??(()=>{let o=Symbol();return{get(){return this[o]},set(a){this[o]=a}}})();return B1(C,V,{get(){let o=M.call(this);return o===void 0&&(o=r(this),(o!==null||this.hasUpdated)&&i.call(this,o)),o}})}return B1(C,V,{get(){return r(this)}})}}var i1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},N1=L=>(...H)=>({_$litDirective$:L,values:H}),s1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}};var{I:m4}=$3,N3=L=>L;var W3=L=>L.strings===void 0,_3=()=>document.createComment(""),_1=(L,H,C)=>{let V=L._$AA.parentNode,e=H===void 0?L._$AB:H._$AA;if(C===void 0){let r=V.insertBefore(_3(),e),M=V.insertBefore(_3(),e);C=new m4(r,M,L,L.options)}else{let r=C._$AB.nextSibling,M=C._$AM,i=M!==L;if(i){let o;C._$AQ?.(L),C._$AM=L,C._$AP!==void 0&&(o=L._$AU)!==M._$AU&&C._$AP(o)}if(r!==e||i){let o=C._$AA;for(;o!==r;){let a=N3(o).nextSibling;N3(V).insertBefore(o,e),o=a}}}return C},v1=(L,H,C=L)=>(L._$AI(H,C),L),l4={},W1=(L,H=l4)=>L._$AH=H,z3=L=>L._$AH,U2=L=>{L._$AR(),L._$AA.remove()};var I3=N1(class extends s1{constructor(){super(...arguments),this.key=A}render(L,H){return this.key=L,H}update(L,[H,C]){return H!==this.key&&(W1(L),this.key=H),C}});var U3=Symbol.for(""),s4=L=>{if(L?.r===U3)return L?._$litStatic$};var o1=(L,...H)=>({_$litStatic$:H.reduce((C,V,e)=>C+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(V)+L[e+1],L[0]),r:U3}),G3=new Map,F5=L=>(H,...C)=>{let V=C.length,e,r,M=[],i=[],o,a=0,l=!1;for(;a<V;){for(o=H[a];a<V&&(r=C[a],(e=s4(r))!==void 0);)o+=e+H[++a],l=!0;a!==V&&i.push(r),M.push(o),a++}if(a===V&&M.push(H[V]),l){let p=M.join("$$lit$$");(H=G3.get(p))===void 0&&(M.raw=M,G3.set(p,H=M)),C=i}return L(H,...C)},Q3=F5(t),g6=F5(T1),f6=F5(E3);var $5="en";function j3(L){$5=L}function n(L){let H=(V,e={})=>{let r=L[V][/^(de|gsw)\b/.test($5)?1:0].split("|");return((e.count===1?r[0]:r.at(-1))??"").replace(/{(\w+)}/g,(i,o)=>{let a=e[o]??"";return typeof a=="number"?a.toLocaleString($5):a})},C=V=>Object.hasOwn(L,V);return Object.assign(H,{has:C,or:V=>C(V)?H(V):V})}var D5="/eve-assist",q3=n({offline:["There is no connection to Home Assistant.","Keine Verbindung zu Home Assistant."],unauthorized:["This is for administrators.","Das d\xFCrfen nur Administratoren."]}),Q2=class{constructor(H,C,V){this.hass=H;this.entryId=C;this.shell=V;this.listeners=new Set}get isAdmin(){return this.hass.user.is_admin}call(H,C={}){let V=Object.entries(C).filter(([,r])=>(r??"")!==""),e=`eve_assist/${H}`;return this.hass.callWS({...Object.fromEntries(V),type:e,entry_id:this.entryId})}async act(H,C={}){try{return await this.call(H,C)}catch(V){this.shell.toast({text:await this.explain(V)});return}}async explain(H){let C=H??{};if(C.code==="unauthorized")return q3("unauthorized");let{translation_domain:V,translation_key:e}=C;if(!V||!e)return C.message??q3("offline");let r=await this.hass.loadBackendTranslation("exceptions",V),M=`component.${V}.exceptions.${e}.message`;return r(M,C.translation_placeholders)||(C.message??e)}listen(H,C){let V=e=>{(!e||e.some(r=>H.includes(r)))&&C()};return this.listeners.add(V),()=>this.listeners.delete(V)}announce(H){for(let C of this.listeners)C(H)}};function m(L,H={}){let C=Object.entries(H).filter(V=>!!V[1]);return`${D5}/${L}${C.length?`?${new URLSearchParams(C)}`:""}`}function a1(L,H=!1){H?history.replaceState(history.state,"",L):history.pushState(null,"",L),window.dispatchEvent(new CustomEvent("location-changed",{detail:{replace:H}}))}var j2=L=>L.themes.darkMode??matchMedia("(prefers-color-scheme: dark)").matches;var q2="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var K2="M20,11V13H8L13.5,18.5L12.08,19.92L4.16,12L12.08,4.08L13.5,5.5L8,11H20Z";var J2="M21.33,12.91C21.42,14.46 20.71,15.95 19.44,16.86L20.21,18.35C20.44,18.8 20.47,19.33 20.27,19.8C20.08,20.27 19.69,20.64 19.21,20.8L18.42,21.05C18.25,21.11 18.06,21.14 17.88,21.14C17.37,21.14 16.89,20.91 16.56,20.5L14.44,18C13.55,17.85 12.71,17.47 12,16.9C11.5,17.05 11,17.13 10.5,17.13C9.62,17.13 8.74,16.86 8,16.34C7.47,16.5 6.93,16.57 6.38,16.56C5.59,16.57 4.81,16.41 4.08,16.11C2.65,15.47 1.7,14.07 1.65,12.5C1.57,11.78 1.69,11.05 2,10.39C1.71,9.64 1.68,8.82 1.93,8.06C2.3,7.11 3,6.32 3.87,5.82C4.45,4.13 6.08,3 7.87,3.12C9.47,1.62 11.92,1.46 13.7,2.75C14.12,2.64 14.56,2.58 15,2.58C16.36,2.55 17.65,3.15 18.5,4.22C20.54,4.75 22,6.57 22.08,8.69C22.13,9.8 21.83,10.89 21.22,11.82C21.29,12.18 21.33,12.54 21.33,12.91M16.33,11.5C16.9,11.57 17.35,12 17.35,12.57A1,1 0 0,1 16.35,13.57H15.72C15.4,14.47 14.84,15.26 14.1,15.86C14.35,15.95 14.61,16 14.87,16.07C20,16 19.4,12.87 19.4,12.82C19.34,11.39 18.14,10.27 16.71,10.33A1,1 0 0,1 15.71,9.33A1,1 0 0,1 16.71,8.33C17.94,8.36 19.12,8.82 20.04,9.63C20.09,9.34 20.12,9.04 20.12,8.74C20.06,7.5 19.5,6.42 17.25,6.21C16,3.25 12.85,4.89 12.85,5.81V5.81C12.82,6.04 13.06,6.53 13.1,6.56A1,1 0 0,1 14.1,7.56C14.1,8.11 13.65,8.56 13.1,8.56V8.56C12.57,8.54 12.07,8.34 11.67,8C11.19,8.31 10.64,8.5 10.07,8.56V8.56C9.5,8.61 9.03,8.21 9,7.66C8.92,7.1 9.33,6.61 9.88,6.56C10.04,6.54 10.82,6.42 10.82,5.79V5.79C10.82,5.13 11.07,4.5 11.5,4C10.58,3.75 9.59,4.08 8.59,5.29C6.75,5 6,5.25 5.45,7.2C4.5,7.67 4,8 3.78,9C4.86,8.78 5.97,8.87 7,9.25C7.5,9.44 7.78,10 7.59,10.54C7.4,11.06 6.82,11.32 6.3,11.13C5.57,10.81 4.75,10.79 4,11.07C3.68,11.34 3.68,11.9 3.68,12.34C3.68,13.08 4.05,13.77 4.68,14.17C5.21,14.44 5.8,14.58 6.39,14.57C6.24,14.31 6.11,14.04 6,13.76C5.81,13.22 6.1,12.63 6.64,12.44C7.18,12.25 7.77,12.54 7.96,13.08C8.36,14.22 9.38,15 10.58,15.13C11.95,15.06 13.17,14.25 13.77,13C14,11.62 15.11,11.5 16.33,11.5M18.33,18.97L17.71,17.67L17,17.83L18,19.08L18.33,18.97M13.68,10.36C13.7,9.83 13.3,9.38 12.77,9.33C12.06,9.29 11.37,9.53 10.84,10C10.27,10.58 9.97,11.38 10,12.19A1,1 0 0,0 11,13.19C11.57,13.19 12,12.74 12,12.19C12,11.92 12.07,11.65 12.23,11.43C12.35,11.33 12.5,11.28 12.66,11.28C13.21,11.31 13.68,10.9 13.68,10.36Z";var K3="M9 17H7V10H9V17M13 17H11V7H13V17M17 17H15V13H17V17M19 19H5V5H19V19.1M19 3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3Z";var J3="M2,2H4V20H22V22H2V2M14,14.5L12,18H7.94L5.92,14.5L7.94,11H12L14,14.5M14.08,6.5L12.06,10H8L6,6.5L8,3H12.06L14.08,6.5M21.25,10.5L19.23,14H15.19L13.17,10.5L15.19,7H19.23L21.25,10.5Z";var X3="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",Y3="M0.41,13.41L6,19L7.41,17.58L1.83,12M22.24,5.58L11.66,16.17L7.5,12L6.07,13.41L11.66,19L23.66,7M18,7L16.59,5.58L10.24,11.93L11.66,13.34L18,7Z";var N5="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z",C0="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z";var H0="M8.59,16.58L13.17,12L8.59,7.41L10,6L16,12L10,18L8.59,16.58Z";var _5="M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z";var X2="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z";var Y2="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z";var V0="M12,9A3,3 0 0,1 15,12A3,3 0 0,1 12,15A3,3 0 0,1 9,12A3,3 0 0,1 12,9M12,4.5C17,4.5 21.27,7.61 23,12C21.27,16.39 17,19.5 12,19.5C7,19.5 2.73,16.39 1,12C2.73,7.61 7,4.5 12,4.5M3.18,12C4.83,15.36 8.24,17.5 12,17.5C15.76,17.5 19.17,15.36 20.82,12C19.17,8.64 15.76,6.5 12,6.5C8.24,6.5 4.83,8.64 3.18,12Z";var L0="M17 4H20C21.1 4 22 4.9 22 6V8H20V6H17V4M4 8V6H7V4H4C2.9 4 2 4.9 2 6V8H4M20 16V18H17V20H20C21.1 20 22 19.1 22 18V16H20M7 18H4V16H2V18C2 19.1 2.9 20 4 20H7V18M16 10V14H8V10H16M18 8H6V16H18V8Z";var e0="M12.36,6L12.76,8H18V14H14.64L14.24,12H7V6H12.36M14,4H5V21H7V14H12.6L13,16H20V6H14.4";var r0="M11 15H6L13 1V9H18L11 23V15Z";var W5="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z";var M0="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16Z";var t0="M19,11C19,12.19 18.66,13.3 18.1,14.28L16.87,13.05C17.14,12.43 17.3,11.74 17.3,11H19M15,11.16L9,5.18V5A3,3 0 0,1 12,2A3,3 0 0,1 15,5V11L15,11.16M4.27,3L21,19.73L19.73,21L15.54,16.81C14.77,17.27 13.91,17.58 13,17.72V21H11V17.72C7.72,17.23 5,14.41 5,11H6.7C6.7,14 9.24,16.1 12,16.1C12.81,16.1 13.6,15.91 14.31,15.58L12.65,13.92L12,14A3,3 0 0,1 9,11V10.28L3,4.27L4.27,3Z";var i0="M19,13H5V11H19V13Z";var o0="M13,16V8H15V16H13M9,16V8H11V16H9M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2M12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4Z";var C5="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z";var H5="M12 3L1 9L5 11.18V17.18L12 21L19 17.18V11.18L21 10.09V17H23V9L12 3M18.82 9L12 12.72L5.18 9L12 5.28L18.82 9M17 16L12 18.72L7 16V12.27L12 15L17 12.27V16Z";var a0="M4 6.03L11.5 9.25L4 8.25L4 6.03M11.5 14.75L4 17.97V15.75L11.5 14.75M2 3L2 10L17 12L2 14L2 21L23 12L2 3Z";var A0="M21,11C21,16.55 17.16,21.74 12,23C6.84,21.74 3,16.55 3,11V5L12,1L21,5V11M12,21C15.75,20 19,15.54 19,11.22V6.3L12,3.18L5,6.3V11.22C5,15.54 8.25,20 12,21M12,6A3,3 0 0,1 15,9C15,10.31 14.17,11.42 13,11.83V14H15V16H13V18H11V11.83C9.83,11.42 9,10.31 9,9A3,3 0 0,1 12,6M12,8A1,1 0 0,0 11,9A1,1 0 0,0 12,10A1,1 0 0,0 13,9A1,1 0 0,0 12,8Z";var z5="M17,14H19V17H22V19H19V22H17V19H14V17H17V14M5,3H19C20.11,3 21,3.89 21,5V12.8C20.39,12.45 19.72,12.2 19,12.08V5H5V19H12.08C12.2,19.72 12.45,20.39 12.8,21H5C3.89,21 3,20.11 3,19V5C3,3.89 3.89,3 5,3M7,7H17V9H7V7M7,11H17V12.08C16.15,12.22 15.37,12.54 14.68,13H7V11M7,15H12V17H7V15Z";var n0="M5 12C5 13.11 4.11 14 3 14C1.9 14 1 13.11 1 12C1 10.9 1.9 10 3 10C4.11 10 5 10.9 5 12M4 2V8H2V2H4M2 22V16H4V22H2M24 6V18C24 19.11 23.11 20 22 20H10C8.9 20 8 19.11 8 18V14L6 12L8 10V6C8 4.89 8.9 4 10 4H22C23.11 4 24 4.89 24 6M22 6H10V10.83L8.83 12L10 13.17V18H22V6M12 9H20V11H12V9M12 13H18V15H12V13Z";var d0="M18 5H6V7H18M6 9H18V11H6M2 12H4V17H20V12H22V17A2 2 0 0 1 20 19H4A2 2 0 0 1 2 17M18 13H6V15H18Z";var p0="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z";var m0="M19,5V7H15V5H19M9,5V11H5V5H9M19,13V19H15V13H19M9,17V19H5V17H9M21,3H13V9H21V3M11,3H3V13H11V3M21,11H13V21H21V11M11,15H3V21H11V15Z";var V5="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z";var b=class{constructor(H,C,V,e=()=>({})){this.host=H;this.command=C;this.topics=V;this.fields=e;this.busy=!1;this.stale=!1;H.addController(this)}hostUpdate(){this.stop??=this.host.app.listen(this.topics,()=>{this.refresh()});let H=JSON.stringify(this.fields());H!==this.asked&&(this.asked=H,this.value=this.error=void 0,this.refresh())}hostDisconnected(){this.stop?.(),this.stop=this.asked=void 0}hostConnected(){this.host.requestUpdate()}refresh(){return this.run(H=>this.fetch(H))}fetch(H){return this.host.app.call(this.command,H)}async run(H){let[C,V]=[this.asked,this.fields()];if(this.stale=this.busy,this.busy||!V)return;this.busy=!0;let[e,r]=[void 0,void 0];try{e=await H(V)}catch(M){r=await this.host.app.explain(M)}this.busy=!1,C===this.asked&&([this.value,this.error]=[e,r]),this.host.requestUpdate(),this.stale&&await this.refresh()}},F=class extends b{async fetch(H){let C=this.value?.items.length??0,V=await super.fetch(H);for(;V.next&&V.items.length<C;)V=await this.extended(V,H);return V}more(){let H=this.value;return H?.next?this.run(C=>this.extended(H,C)):Promise.resolve()}async extended(H,C){let V=await super.fetch({...C,cursor:H.next});return{...V,items:[...H.items,...V.items]}}};var x=s`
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
  .slot {
    padding: 0 4px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--primary-color) 18%, transparent);
    color: inherit;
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
`;var w=class extends I{static{this.styles=x}};d([k({attribute:!1})],w.prototype,"app",2);var E=class extends w{constructor(){super(...arguments);this.item="";this.search=""}param(C){return new URLSearchParams(this.search).get(C)??""}setParams(C){let V=new URLSearchParams(this.search);for(let[e,r]of Object.entries(C))r?V.set(e,r):V.delete(e);a1(`${location.pathname}${V.size?`?${V}`:""}`,!0)}};d([k()],E.prototype,"item",2),d([k()],E.prototype,"search",2);var L5=s`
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
`;var v4=[["day",86400],["hour",3600],["minute",60]],x4=7*86400,l0=new Map;function P1(L,H,C={dateStyle:"medium",timeStyle:"short"}){let{language:V,time_format:e,time_zone:r}=L.locale,M={timeZone:r==="server"?L.config.time_zone:void 0,hourCycle:e==="24"?"h23":e==="12"?"h12":void 0,...C},i=JSON.stringify([V,M]),o=l0.get(i)??new Intl.DateTimeFormat(V,M);return l0.set(i,o),o.format(new Date(H))}var C1=(L,H)=>t`<time datetime=${H}>${P1(L,H)}</time>`;function G(L,H){let C=(Date.parse(H)-Date.now())/1e3;if(Math.abs(C)>x4)return C1(L,H);let[V,e]=v4.find(([,i])=>Math.abs(C)>=i)??["second",1/0],M=new Intl.RelativeTimeFormat(L.locale.language,{numeric:"auto"}).format(Math.round(C/e),V);return t`<time datetime=${H} title=${P1(L,H)}>${M}</time>`}var s0=(L,H,C)=>{let V=new Map;for(let e=H;e<=C;e++)V.set(L[e],e);return V},A1=N1(class extends s1{constructor(L){if(super(L),L.type!==i1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(L,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let e=[],r=[],M=0;for(let i of L)e[M]=V?V(i,M):M,r[M]=C(i,M),M++;return{values:r,keys:e}}render(L,H,C){return this.dt(L,H,C).values}update(L,[H,C,V]){let e=z3(L),{values:r,keys:M}=this.dt(H,C,V);if(!Array.isArray(e))return this.ut=M,r;let i=this.ut??=[],o=[],a,l,p=0,Z=e.length-1,S=0,R=r.length-1;for(;p<=Z&&S<=R;)if(e[p]===null)p++;else if(e[Z]===null)Z--;else if(i[p]===M[S])o[S]=v1(e[p],r[S]),p++,S++;else if(i[Z]===M[R])o[R]=v1(e[Z],r[R]),Z--,R--;else if(i[p]===M[R])o[R]=v1(e[p],r[R]),_1(L,o[R+1],e[p]),p++,R--;else if(i[Z]===M[S])o[S]=v1(e[Z],r[S]),_1(L,e[p],e[Z]),Z--,S++;else if(a===void 0&&(a=s0(M,S,R),l=s0(i,p,Z)),a.has(i[p]))if(a.has(i[Z])){let z=l.get(M[S]),o2=z!==void 0?e[z]:null;if(o2===null){let u3=_1(L,e[p]);v1(u3,r[S]),o[S]=u3}else o[S]=v1(o2,r[S]),_1(L,e[p],o2),e[z]=null;S++}else U2(e[Z]),Z--;else U2(e[p]),p++;for(;S<=R;){let z=_1(L,o[R+1]);v1(z,r[S]),o[S++]=z}for(;p<=Z;){let z=e[p++];z!==null&&U2(z)}return this.ut=M,W1(L,o),D}});var e5=n({loading:["Loading\u2026","Wird geladen \u2026"],retry:["Try again","Erneut versuchen"],more:["Show more","Mehr anzeigen"],all:["All","Alle"]}),P=L=>t`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${L}></path></svg>`,f=(L,H="")=>t`<span class="badge ${H}">${L}</span>`,U=L=>t`<p class="notice">${L}</p>`,Q=(L,H,C,V)=>t`<div class="chips" role="group" aria-label=${L}>
    ${H.map(([e,r])=>t`<button aria-pressed=${e===C} @click=${()=>V(e)}>
          ${r}
        </button>`)}
  </div>`,H1=(L,H,C,V,e=e5("all"))=>t`<label class="field">
    <span>${L}</span>
    <select @change=${r=>V(r.target.value)}>
      ${[["",e],...H].map(([r,M])=>t`<option value=${r??""} .selected=${r===C}>${M}</option>`)}
    </select>
  </label>`;function B(L,H){return L.error?t`<div class="alert bad row" role="alert">
      <span class="grow text">${L.error}</span>
      <button @click=${()=>L.refresh()}>${e5("retry")}</button>
    </div>`:L.value!==void 0?H(L.value):t`<p class="notice" role="status">${e5("loading")}</p>`}var x1=L=>L.value?.next?t`<button class="plain" @click=${()=>L.more()}>${e5("more")}</button>`:A,N=(L,H,C,V)=>B(L,({items:e,next:r})=>e.length||r?t`<div class="stack">
          <ul class="list card" aria-label=${H}>
            ${A1(e,M=>M.id,M=>t`<li>${V(M)}</li>`)}
          </ul>
          ${x1(L)}
        </div>`:t`<div class="card">${U(C)}</div>`);var v0=/(\{[\p{L}\p{N}_]+\})/u,r5=L=>v0.exec(L)?.[0]===L,n1=L=>L.split(v0).map((H,C)=>C%2?t`<mark class="slot">${H}</mark>`:H);var u4=3,c4=/(_pct|percentage|position)$/,z1=n({here:["in this room","in diesem Raum"],everywhere:["everywhere","\xFCberall"],others:["{count} more","{count} weitere"],nothing:["No action","Keine Aktion"],quoted:["\u201C{text}\u201D","\u201E{text}\u201C"],hours:["{count} hour|{count} hours","{count} Stunde|{count} Stunden"],minutes:["{count} minute|{count} minutes","{count} Minute|{count} Minuten"],seconds:["{count} second|{count} seconds","{count} Sekunde|{count} Sekunden"],started:["the timer for {time}","der Timer \xFCber {time}"]}),x0=n({"media_player.play_best_hit":["Search and play","Suchen und abspielen"],"todo.add_item":["Put on the list","Auf die Liste setzen"],"intent.HassListAddItem":["Put on the list","Auf die Liste setzen"],"intent.HassListRemoveItem":["Take off the list","Von der Liste nehmen"],"intent.HassListCompleteItem":["Tick off","Abhaken"],"intent.HassBroadcast":["Announce","Durchsagen"],"intent.HassStartTimer":["Start a timer","Timer starten"],"intent.HassIncreaseTimer":["Extend the timer","Timer verl\xE4ngern"],"intent.HassDecreaseTimer":["Shorten the timer","Timer verk\xFCrzen"],"intent.HassPauseTimer":["Pause the timer","Timer anhalten"],"intent.HassUnpauseTimer":["Resume the timer","Timer fortsetzen"],"intent.HassCancelTimer":["Cancel the timer","Timer abbrechen"],"intent.HassCancelAllTimers":["Cancel all timers","Alle Timer abbrechen"]}),Z0=n({item:["List item","Listeneintrag"],search_query:["What to search for","Suchbegriff"],media_id:["What to play","Was gespielt wird"],artist:["Artist","Interpret"],album:["Album","Album"],message:["Message","Nachricht"],name:["Name","Name"],duration:["Duration","Dauer"],number:["Number","Zahl"],room:["Room","Raum"]}),Z4=["hours","minutes","seconds"],S4=["item","search_query","message","name"],h4=/^(start_)?(hours|minutes|seconds)$/;function I1(L,H){if(x0.has(H))return x0(H);let[C,V=H]=H.split(".");return L.localize(`component.${C}.services.${V}.name`)||V.replaceAll("_"," ")}function u0(L,H,C=!1){if(typeof H!="number")return typeof H=="string"?H:JSON.stringify(H);let V=L==="brightness"?100/255:L==="volume_level"?100:0,e=V?Math.round(H*V):Math.round(H*100)/100,r=V||c4.test(L)?" %":L==="temperature"?"\xB0":"";return`${C&&e>0?"+":""}${e}${r}`}function c0(L,H=""){return Z4.filter(C=>L[H+C]).map(C=>{let V=String(L[H+C]);return V==="{duration}"?V:z1(C,{count:Number(V)||V})}).join(" ")}function g4(L,H){let C=[H].flat().map(V=>typeof V!="string"?"":r5(V)?V:L.areas[V]?.name);return C.every(Boolean)?C.join(", "):""}function f4(L,H){let[C,V]=H.action.split("."),{change:e}=H,{variables:r,...M}=H.data,i=C==="script"?{...M,...r}:H.data,o=(p,Z)=>{let S=L.localize(`component.${C}.services.${V}.fields.${p}.name`);return/[%°]$/.test(Z)?Z:`${S||p.replaceAll("_"," ")} ${Z}`},a=([p,Z])=>S4.includes(p)&&typeof Z=="string"?z1("quoted",{text:Z}):o(p,/area|room/.test(p)&&g4(L,Z)||u0(p,Z)),l=c0(i,"start_");return[c0(i),l&&z1("started",{time:l}),...Object.entries(i).filter(([p])=>p!==e?.field&&!h4.test(p)).map(a),...e?[o(e.field,u0(e.field,e.amount,!0))]:[]]}function O4(L,{entities:H,target:C}){let V=H.map(o=>o.name),e=V.splice(u4).length,r=[...V,...e?[z1("others",{count:e})]:[]].join(", "),M=C.by==="area"?L.areas[C.id??""]?.name??C.id:"",i=C.by==="here"||C.by==="everywhere"?z1(C.by):M;return r&&i&&!r.includes(i)?`${r} (${i})`:r||(i??"")}function k4(L,H){let C=[O4(L,H),...f4(L,H)].filter(Boolean).join(" \xB7 ");return t`<div class="text">
    <b>${I1(L,H.action)}${C&&":"}</b> ${n1(C)}
  </div>`}var $=(L,H)=>H.length?H.map(C=>k4(L,C)):t`<div class="muted">${z1("nothing")}</div>`;var v=n({title:["Dreams","Tr\xE4ume"],intro:["At night EVE decides which of the things it merely heard deserve to last.","Nachts entscheidet EVE, was vom blo\xDF Geh\xF6rten bleiben soll."],next:["Next dream:","N\xE4chster Traum:"],off:["Nightly dreams are switched off.","N\xE4chtliche Tr\xE4ume sind ausgeschaltet."],preview:["Preview a dream","Traum-Vorschau"],previewTitle:["A dream now would do this","Ein Traum w\xFCrde jetzt das tun"],apply:["Dream now","Jetzt tr\xE4umen"],close:["Close","Schlie\xDFen"],dreamt:["EVE has dreamt.","EVE hat getr\xE4umt."],diary:["Diary","Tagebuch"],candidates:["Candidates","Kandidaten"],noDreams:["EVE has not dreamt yet.","EVE hat noch nicht getr\xE4umt."],noCandidates:["No candidate waits. What a satellite overhears shows up here.","Es wartet kein Kandidat. Was ein Satellit mith\xF6rt, erscheint hier."],scheduled:["Nightly dream","N\xE4chtlicher Traum"],manual:["Dream on request","Traum auf Wunsch"],backfill:["Backfill from notes","Nachtrag aus Notizen"],rollBack:["Roll back","Zur\xFCcknehmen"],rolledBack:["Rolled back","Zur\xFCckgenommen"],rollBackTitle:["Roll this back?","Das zur\xFCcknehmen?"],rollBackText:["Its claims and commands go back to how they were before. What someone has decided since stays.","Die Aussagen und Befehle sind danach wie zuvor. Was seitdem jemand entschieden hat, bleibt."],restored:["Rolled back. One claim is as before.|Rolled back. {count} claims are as before.","Zur\xFCckgenommen. Eine Aussage ist wie zuvor.|Zur\xFCckgenommen. {count} Aussagen sind wie zuvor."],kept:["One stays, as it was decided on since.|{count} stay, as they were decided on since.","Eine bleibt, weil seitdem \xFCber sie entschieden wurde.|{count} bleiben, weil seitdem \xFCber sie entschieden wurde."],nPromoted:["{count} promoted","{count} \xFCbernommen"],nMerged:["{count} merged","{count} zusammengef\xFChrt"],nFaded:["{count} faded","{count} verblasst"],nStale:["1 command retired|{count} commands retired","1 Befehl verworfen|{count} Befehle verworfen"],nAdded:["{count} added","{count} hinzugef\xFCgt"],noChange:["No change","Keine \xC4nderung"],light:["Light: duplicates","Leichtschlaf: Doppeltes"],rem:["REM: what keeps coming up","REM: Wiederkehrendes"],deep:["Deep: what lasts","Tiefschlaf: was bleibt"],commands:["Commands","Befehle"],added:["New candidates","Neue Kandidaten"],nothing:["Nothing found.","Nichts gefunden."],duplicates:["1 duplicate merged|{count} duplicates merged","1 Dublette zusammengef\xFChrt|{count} Dubletten zusammengef\xFChrt"],theme:["\u201C{word}\u201D in {claims} claims","\u201E{word}\u201C in {claims} Aussagen"],asked:["asked {times} times: {when}","{times}-mal gefragt: {when}"],hour:["at about {hour}:00","gegen {hour} Uhr"],promoted:["Promoted","\xDCbernommen"],waits:["Waits","Wartet"],faded:["Faded","Verblasst"],stale:["Its target is gone","Das Ziel gibt es nicht mehr"],unsettled:["Needed the LLM once|Needed the LLM {count} times","Brauchte einmal das LLM|Brauchte {count}-mal das LLM"],settle:["Review commands","Befehle pr\xFCfen"],more:["and {count} more","und {count} weitere"],ready:["Ready for the next dream","Bereit f\xFCr den n\xE4chsten Traum"],score:["Score {score}, needs {needed}","Bewertung {score}, n\xF6tig {needed}"],recalls:["Recalls {has}, needs {needed}","Abrufe {has}, n\xF6tig {needed}"],queries:["Different questions {has}, needs {needed}","Verschiedene Fragen {has}, n\xF6tig {needed}"],weight:["counts {percent} %","z\xE4hlt {percent} %"]}),S0=n({relevance:["Relevance","Relevanz"],frequency:["Frequency","H\xE4ufigkeit"],diversity:["Variety of questions","Vielfalt der Fragen"],recency:["Recency","Aktualit\xE4t"],consolidation:["Over several days","\xDCber mehrere Tage"],richness:["Richness","Gehalt"]}),M5=n({score:["score too low","Bewertung zu niedrig"],recalls:["too few recalls","zu wenige Abrufe"],queries:["too few different questions","zu wenige verschiedene Fragen"],approval:["needs approval","braucht eine Freigabe"],disputed:["disputed","umstritten"],expired:["no longer valid","nicht mehr g\xFCltig"],limit:["the night's limit was reached","Limit der Nacht erreicht"],changed:["changed meanwhile","inzwischen ge\xE4ndert"]});var I5=15,u1=L=>t`<a class="text" href=${m(`claim/${L.id}`)}>${L.text}</a>`,K=(L,H)=>t`<li>${L} ${H}</li>`,c1=L=>t`<span class="muted">${L}</span>`,s2=(L,H,C=A)=>t`<section class="phase">
    <h3>${L}</h3>
    <ul>
      ${H.length?H.slice(0,I5):K(c1(v("nothing")),A)}
      ${H.length>I5?K(c1(v("more",{count:H.length-I5})),A):A}
    </ul>
    ${C}
  </section>`;function b4(L,{weekday:H,hour:C}){let e=new Date(2024,0,1+(H??0)).toLocaleDateString(L.locale.language,{weekday:"long"});return[H!==null&&e,C!==null&&v("hour",{hour:C})].filter(Boolean).join(" ")}function G5({light:L,deep:H,commands:C,added:V,rolled_back_at:e}){if(e)return f(v("rolledBack"),"warn");let M=[["nPromoted",H.promoted.length,"good"],["nAdded",V.length,"good"],["nMerged",L.merged.length,"info"],["nFaded",H.faded.length,""],["nStale",C.stale.length,""]].filter(([,i])=>i);return M.length?M.map(([i,o,a])=>f(v(i,{count:o}),a)):c1(v("noChange"))}function U5(L,{kind:H,light:C,rem:V,deep:e,commands:r,added:M}){if(H==="backfill")return s2(v("added"),M.map(a=>K(u1(a),A)));let i=a=>c1(a.map(M5.or).join(", ")),o=t`<a href=${m("learning",{tab:"review"})}>${v("settle")}</a>`;return[s2(v("light"),C.merged.map(a=>K(u1(a),c1(v("duplicates",{count:a.duplicates.length}))))),s2(v("rem"),[...V.themes.map(a=>K(t`<span class="text">${v("theme",a)}</span>`,"")),...V.patterns.map(a=>K(u1(a),c1(v("asked",{times:a.times,when:b4(L,a)}))))]),s2(v("deep"),[...e.promoted.map(a=>K(f(v("promoted"),"good"),u1(a))),...e.faded.map(a=>K(f(v("faded")),u1(a))),...e.waiting.map(a=>K(f(v("waits")),t`${u1(a)} ${i(a.lacks)}`))]),s2(v("commands"),[...r.stale.map(({text:a})=>K(t`<q class="text">${a}</q>`,c1(v("stale")))),...r.unsettled.map(a=>K(t`<q class="text">${a.text}</q>`,t`${c1(v("unsettled",{count:a.times}))} ${$(L,a.plan)}`))],r.unsettled.length?o:A)]}var Q5=L=>Math.round(L*100),h0=L=>t`<div class="stack">
    ${u1(L)}
    <div class="signals">
      ${Object.entries(L.signals).map(([H,{value:C,weight:V}])=>t`<label title=${v("weight",{percent:Q5(V)})}>
            <span class="muted">${S0.or(H)}</span>
            <progress max="100" value=${Q5(C)}>${Q5(C)} %</progress>
          </label>`)}
    </div>
    <div class="row">
      ${L.lacks.length?"":f(v("ready"),"good")}
      ${[["score",v("score",{score:L.score,needed:L.needs.score})],["recalls",v("recalls",{has:L.recalls,needed:L.needs.recalls})],["queries",v("queries",{has:L.queries,needed:L.needs.queries})]].map(([H,C])=>f(C,L.lacks.includes(H)?"":"good"))}
      ${L.lacks.filter(H=>!(H in L.needs)).map(H=>f(M5.or(H),"warn"))}
    </div>
  </div>`;var E1=class extends E{constructor(){super(...arguments);this.busy=!1;this.schedule=new b(this,"next_dream",["dreams"]);this.runs=new F(this,"dreams",["dreams"],()=>this.tab==="diary"?{}:void 0);this.candidates=new F(this,"candidates",["claims","events"],()=>this.tab==="candidates"?{}:void 0)}get tab(){return this.param("tab")==="candidates"?"candidates":"diary"}async dream(C){if(this.busy)return;this.busy=!0;let V=await this.app.act("dream",{preview:C});this.busy=!1,this.preview=C?V:void 0,V&&!C&&(this.app.shell.toast({text:v("dreamt")}),this.setParams({tab:""})),await this.updateComplete,this.renderRoot.querySelector(C?".preview h2":".start")?.focus()}async rollBack(C){let V={title:v("rollBackTitle"),text:v("rollBackText"),confirm:v("rollBack")};if(!await this.app.shell.ask(V))return;let e=await this.app.act("roll_back",{dream_id:C.id});if(!e)return;let r=e.kept.length?v("kept",{count:e.kept.length}):"";this.app.shell.toast({text:`${v("restored",{count:e.restored.length})} ${r}`})}entry(C){return t`<details>
      <summary>
        <span class="row">
          <span class="grow"
            >${C1(this.app.hass,C.at)}<br /><span class="muted">${v(C.kind)}</span></span
          >
          ${G5(C)}
        </span>
      </summary>
      <div class="stack">
        ${U5(this.app.hass,C)}
        ${C.rolled_back_at?A:t`<div><button @click=${()=>this.rollBack(C)}>${v("rollBack")}</button></div>`}
      </div>
    </details>`}previewCard(C){return t`<section class="card stack preview" aria-label=${v("previewTitle")}>
      <div class="row">
        <h2 class="grow" tabindex="-1">${v("previewTitle")}</h2>
        ${G5(C)}
      </div>
      ${U5(this.app.hass,C)}
      <div class="row">
        <button class="good" aria-busy=${this.busy} @click=${()=>this.dream(!1)}>
          ${v("apply")}
        </button>
        <button class="plain" @click=${()=>this.preview=void 0}>${v("close")}</button>
      </div>
    </section>`}render(){let C=this.schedule.value?.next_at,V=["diary","candidates"].map(e=>[e,v(e)]);return t`<div class="stack">
      <section class="card row">
        <div class="intro">
          <h2>${v("title")}</h2>
          <p>${v("intro")}</p>
          <p class="muted">
            ${C?t`${v("next")} ${C1(this.app.hass,C)}`:C===null?v("off"):""}
          </p>
        </div>
        <button class="start" aria-busy=${this.busy} @click=${()=>this.dream(!0)}>
          ${v("preview")}
        </button>
      </section>
      ${this.preview?this.previewCard(this.preview):A}
      ${Q(v("title"),V,this.tab,e=>this.setParams({tab:e}))}
      ${this.tab==="diary"?N(this.runs,v("diary"),v("noDreams"),e=>this.entry(e)):N(this.candidates,v("candidates"),v("noCandidates"),h0)}
    </div>`}};E1.styles=[x,s`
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
    `,L5],d([h()],E1.prototype,"preview",2),d([h()],E1.prototype,"busy",2),E1=d([u("eve-dreams")],E1);var _=n({fact:["Fact","Fakt"],preference:["Preference","Vorliebe"],instruction:["Instruction","Anweisung"],observation:["Past observation","Fr\xFChere Beobachtung"],inventory:["Inventory","Inventar"],interface:["Tool interface","Werkzeug-Schnittstelle"]}),R1=n({household:["Household","Haushalt"],user:["Private","Privat"],room:["Room","Raum"]}),d1=n({candidate:["Candidate","Kandidat"],active:["Active","Aktiv"],retired:["Retired","\xDCberholt"],invalid:["Invalid","Ung\xFCltig"]}),g0={candidate:"warn",active:"good",invalid:"bad"},t5=n({created:["Stored","Gespeichert"],supported:["New evidence","Neuer Beleg"],confirmed:["Confirmed","Best\xE4tigt"],approved:["Approved","Freigegeben"],promoted:["Promoted by a dream","Im Traum \xFCbernommen"],contradicted:["Contradicted","Widersprochen"],suspended:["Suspended by a correction","Durch eine Korrektur ausgesetzt"],restored:["Restored","Wiederhergestellt"],superseded:["Superseded","Abgel\xF6st"],refined:["Refined","Pr\xE4zisiert"],merged:["Merged","Zusammengef\xFChrt"],faded:["Faded","Verblasst"],edited:["Edited","Bearbeitet"],renamed:["Followed a rename","Einer Umbenennung gefolgt"],flagged:["Flagged","Markiert"],retired:["Retired","Als \xFCberholt markiert"],rejected:["Rejected","Abgelehnt"]}),V1=n({found:["Found by a search","Von einer Suche gefunden"],compiled:["Put into the context","In den Kontext gestellt"],handed:["Handed to the LLM","An das LLM \xFCbergeben"]}),j5=n({eve:["EVE","EVE"],llm:["LLM","LLM"],matcher:["Home Assistant","Home Assistant"],nobody:["Nobody","Niemand"]});var K5=["fact","preference","instruction","observation"],v2=[...K5,"inventory","interface"],f0=["household","user","room"],O0=["candidate","active","retired","invalid"],q5=n({scope:["Scope","Gilt f\xFCr"],kind:["Kind","Art"],said:["What people said","Alles Gesagte"],lifecycle:["Status","Status"],flagged:["Flag","Markierung"],onlyFlagged:["Flagged only","Nur markierte"]});function k0(L){let H=(C,V)=>V.find(e=>e===L(C))??"";return{query:L("query").trim(),scope:H("scope",f0),kind:H("kind",["said",...v2]),lifecycle:H("lifecycle",O0),flagged:H("flagged",["1"])}}var J5=({kind:L})=>K5.includes(L),b0=(L,{scope:H,kind:C,lifecycle:V,flagged:e})=>["",L.scope].includes(H)&&(C==="said"?J5(L):["",L.kind].includes(C))&&["",L.lifecycle].includes(V)&&(L.flagged||!e);function w0(L,H,C){let V=(r,M)=>r.map(i=>[i,M.or(i)]),e=(r,M)=>H1(q5(r),M,L[r],i=>C({[r]:i}));return t`${H||L.scope?e("scope",V(f0,R1)):""}
  ${e("kind",H?[["said",q5("said")],...V(v2,_)]:V(K5,_))}
  ${e("lifecycle",V(O0,d1))}
  ${e("flagged",[["1",q5("onlyFlagged")]])}`}var g=n({search:["Search the memory","Ged\xE4chtnis durchsuchen"],display:["Show as","Darstellung"],cloud:["Cloud","Wolke"],list:["List","Liste"],claims:["Claims","Aussagen"],empty:["EVE has not been told anything yet. Say \u201CRemember that the spare key is in the shed\u201D.","EVE hat sich noch nichts gemerkt. Sag zum Beispiel \u201EMerk dir, dass der Ersatzschl\xFCssel im Schuppen liegt\u201C."],noMatch:["Nothing matches. Try other words or fewer filters.","Nichts gefunden. Versuch andere W\xF6rter oder weniger Filter."],noCloud:["This browser cannot draw the cloud, so here is the list.","Dieser Browser kann die Wolke nicht zeichnen. Hier ist die Liste."],count:["{count} claim|{count} claims","{count} Aussage|{count} Aussagen"],matches:["The best match stands out.|The {count} best matches stand out.","Der beste Treffer ist hervorgehoben.|Die {count} besten Treffer sind hervorgehoben."],nearness:["Nearness does not mean similarity. Only a line says that two claims are related.","N\xE4he bedeutet keine \xC4hnlichkeit. Nur eine Linie zeigt, dass zwei Aussagen zusammenh\xE4ngen."],stage:["3D cloud of claims. The list has the same.","3D-Wolke der Aussagen. Die Liste zeigt dasselbe."],help:["Drag to turn, scroll or pinch to zoom. Keys: arrows turn, + and \u2212 zoom, N and P go from point to point, Enter opens.","Ziehen dreht, Scrollen oder zwei Finger zoomen. Tasten: Pfeile drehen, + und \u2212 zoomen, N und P gehen von Punkt zu Punkt, Enter \xF6ffnet."],zoomIn:["Zoom in","Vergr\xF6\xDFern"],zoomOut:["Zoom out","Verkleinern"],fit:["Fit into view","Alles ins Bild holen"],"immersive-vr":["View in VR","In VR ansehen"],"immersive-ar":["View in AR","In AR ansehen"],noSession:["VR or AR could not be started.","VR oder AR lie\xDF sich nicht starten."],legend:["Legend","Legende"],hollow:["Hollow: candidate","Hohl: Kandidat"],faint:["Pale: retired or invalid","Blass: \xFCberholt oder ung\xFCltig"],ringed:["Ring: flagged","Ring: markiert"]});var w4=["#0072b2","#b87a00","#c2407f","#008561","#6b6b6b","#c24a00"],y4=["#56b4e9","#f0e442","#e08fbc","#1fc497","#a8a8a8","#f5822e"],X5="M2 8a6 6 0 1 0 12 0A6 6 0 1 0 2 8",T4=[X5,"M3 3h10v10H3z","M8 2l7 12H1z","M8 1l7 7-7 7-7-7z","M6 1h4v5h5v4h-5v5H6v-5H1V6h5z","M4 1l4 4 4-4 3 3-4 4 4 4-3 3-4-4-4 4-3-3 4-4-4-4z"],T0=(L,H)=>(H?y4:w4)[L]??"gray";function B0(L,H,C){let V=Math.max(v2.indexOf(L.kind),0);return{shape:V,colour:T0(V,C),hollow:L.lifecycle==="candidate",faint:L.lifecycle==="retired"||L.lifecycle==="invalid",ringed:L.flagged,hidden:!b0(L,H)}}var y0=(L,H)=>t`<li class="row">
    <svg viewBox="0 0 16 16" width="14" fill="currentColor" aria-hidden="true">${H}</svg>${L}
  </li>`;function P0(L,H){let C=T1`<path d=${X5} fill="none" stroke="currentColor" stroke-width="2"/>`,V=[["hollow",C],["faint",T1`<path d=${X5} opacity="0.35"/>`],["ringed",T1`${C}<circle cx="8" cy="8" r="3"/>`]];return t`<ul class="legend row" aria-label=${g("legend")}>
    ${v2.map((e,r)=>L.some(M=>M.shape===r)?y0(_.or(e),T1`<path d=${T4[r]} fill=${T0(r,H)}/>`):"")}
    ${V.map(([e,r])=>L.some(M=>M[e])?y0(g(e),r):"")}
  </ul>`}var G1=n({approve:["Approve","Freigeben"],retire:["No longer true","Gilt nicht mehr"],reject:["Reject","Ablehnen"],share:["Share","Teilen"]}),B4=n({approve:["Approved.","Freigegeben."],retire:["Retired. EVE no longer uses it.","\xDCberholt. EVE verwendet das nicht mehr."],reject:["Rejected. EVE does not use it.","Abgelehnt. EVE verwendet das nicht."],share:["Shared with the household.","Mit dem Haushalt geteilt."]}),E0=n({disputed:["Disputed","Umstritten"],subject_removed:["Device or room is gone","Ger\xE4t oder Raum fehlt"],secret:["Secret","Geheimnis"],expired:["Expired","Abgelaufen"]});function Y5(L,{scope:H,area_id:C}){let V=L.areas[C??""]?.name;return V?`${R1.or(H)}: ${V}`:R1.or(H)}var P4=(L,H)=>`${_.or(H.kind)} \xB7 ${Y5(L,H)}`,E4=({lifecycle:L,flag:H,valid_until:C})=>[f(d1.or(L),g0[L]),H?f(E0.or(H),"bad"):A,C&&Date.parse(C)<Date.now()?f(E0("expired")):A],U1=(L,H)=>t`${E4(H)}<span class="muted text">${P4(L,H)}</span>`;async function i5(L,H,C){let V=await L.act("review_claim",{claim_id:H,verdict:C});return V&&L.shell.toast({text:B4(C)}),V}var R0=[x,s`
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
  `];var F0=["immersive-vr","immersive-ar"],[o5,x2,R4]=[Math.PI/16,1.25,6],L1=class extends w{constructor(){super(...arguments);this.modes=[];this.found=new b(this,"claims",["claims"],()=>this.chosen?{query:this.chosen}:void 0)}connectedCallback(){super.connectedCallback(),this.start().catch(()=>this.dispatchEvent(new Event("no-cloud",{composed:!0})))}disconnectedCallback(){super.disconnectedCallback(),this.cloud?.close(),this.cloud=this.canvas=void 0}async start(){let C=this.canvas=document.createElement("canvas"),V=C.getContext("webgl2",{antialias:!0,depth:!1});if(!V)throw new Error("No WebGL");let r=await import(new URL("cloud.js",import.meta.url).href);if(await this.updateComplete,this.canvas!==C)return V.getExtension("WEBGL_lose_context")?.loseContext();this.cloud=new r.Cloud(C,V);let M=await Promise.all(F0.map(async i=>navigator.xr?.isSessionSupported(i).catch(()=>!1)));this.modes=F0.filter((i,o)=>M[o])}updated(C){(C.has("picture")||C.has("cloud"))&&this.cloud?.show(this.picture),C.has("chosen")&&this.cloud?.choose(this.chosen)}async immerse(C){try{let V=await navigator.xr?.requestSession(C);V&&await(this.cloud?.enter(V)??V.end())}catch{this.app.shell.toast({text:g("noSession")})}}open(){this.chosen&&a1(m(`claim/${this.chosen}`))}hover(C){C.pointerType==="mouse"&&!C.buttons&&(this.chosen=this.cloud?.idAt(C))}release(C){let{pressed:V}=this;!V||!V.isPrimary||C.button||Math.hypot(C.x-V.x,C.y-V.y)>R4||(this.chosen=this.cloud?.idAt(C),C.pointerType==="mouse"&&this.open())}press(C){let{cloud:V}=this;if(!V||C.ctrlKey||C.metaKey||C.altKey)return;let e={arrowleft:()=>V.turn(-o5,0),arrowright:()=>V.turn(o5,0),arrowup:()=>V.turn(0,-o5),arrowdown:()=>V.turn(0,o5),"+":()=>V.zoom(x2),"=":()=>V.zoom(x2),"-":()=>V.zoom(1/x2),home:()=>V.fit(),n:()=>this.chosen=V.idBeside(1),p:()=>this.chosen=V.idBeside(-1),escape:()=>this.chosen=void 0,enter:()=>this.open()}[C.key.toLowerCase()];e&&C.preventDefault(),e?.()}card(C){return C?t`<a class="card" href=${m(`claim/${C.id}`)}>
      <span class="text words">${C.text}</span>
      <small class="row">${U1(this.app.hass,C)}</small>
    </a>`:A}render(){let C=(V,e,r)=>t`<button class="tool" aria-label=${V} title=${V} @click=${r}>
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
        ${C(g("zoomIn"),C5,()=>this.cloud?.zoom(x2))}
        ${C(g("zoomOut"),i0,()=>this.cloud?.zoom(1/x2))}
        ${C(g("fit"),L0,()=>this.cloud?.fit())}
      </div>
      <div role="status">${this.card(this.found.value?.items[0])}</div>`}};L1.styles=R0,d([k({attribute:!1})],L1.prototype,"picture",2),d([h()],L1.prototype,"canvas",2),d([h()],L1.prototype,"cloud",2),d([h()],L1.prototype,"chosen",2),d([h()],L1.prototype,"modes",2),L1=d([u("eve-cloud-stage")],L1);var Q1=class extends w{constructor(){super(...arguments);this.all=new b(this,"claim_cloud",["claims"]);this.found=new b(this,"claim_cloud",["claims"],()=>this.filters.query?this.filters:void 0);this.theme=new MutationObserver(()=>setTimeout(()=>this.requestUpdate()))}connectedCallback(){super.connectedCallback(),this.theme.observe(document.documentElement,{attributeFilter:["style"]})}disconnectedCallback(){super.disconnectedCallback(),this.theme.disconnect()}status(C,V){let e=this.found.value?.ids.length;return this.found.error?this.found.error:!V||e===0?g("noMatch"):e?g("matches",{count:e}):g("count",{count:V})+(C.groups.some(J5)?"":`. ${g("empty")}`)}card(C){if(!C.ids.length)return t`<div class="card">${U(g("empty"))}</div>`;let V=j2(this.app.hass),e=C.groups.map(a=>B0(a,this.filters,V)),r=C.group_of.filter(a=>!e[a]?.hidden).length,M=this.found.value&&new Set(this.found.value.ids),i={graph:C,looks:e,matches:M,lineColour:getComputedStyle(this).color},o=e.filter(a=>!a.hidden);return t`<div class="card stack">
      <p role="status">${this.status(C,r)}</p>
      <eve-cloud-stage .app=${this.app} .picture=${i}></eve-cloud-stage>
      ${r?P0(o,V):A}
      <p>${g("nearness")}<br /><small class="muted">${g("help")}</small></p>
    </div>`}render(){return B(this.all,C=>this.card(C))}};Q1.styles=[x,s`
      .legend {
        gap: 4px 16px;
        padding: 0;
      }
      .legend li {
        gap: 6px;
      }
    `],d([k({attribute:!1})],Q1.prototype,"filters",2),Q1=d([u("eve-cloud-card")],Q1);var j1=class extends w{constructor(){super(...arguments);this.claims=new F(this,"claims",["claims"],()=>this.filters)}async decide(C,V,e){if(C.detail>1)return;let r=C.target.closest("li"),M=r?.nextElementSibling??r?.previousElementSibling;if(!await i5(this.app,V.id,e))return;(!this.filters.lifecycle&&!this.filters.flagged?r:M)?.querySelector("a")?.focus({preventScroll:!0}),await this.claims.refresh()}row(C){let V=(r,M)=>t`<button
        class=${M}
        aria-describedby="text-${C.id}"
        @click=${i=>this.decide(i,C,r)}
      >
        ${G1(r)}
      </button>`,e=t`<div class="row">
      ${V("reject","bad")}${V("approve","good")}
    </div>`;return t`<div class="row">
      <a href=${m(`claim/${C.id}`)}>
        <span class="text words" id="text-${C.id}">${C.text}</span>
        <small class="row">
          ${U1(this.app.hass,C)}
          <span class="muted">${G(this.app.hass,C.stated_at)}</span>
        </small>
      </a>
      ${C.lifecycle==="candidate"?e:A}
    </div>`}render(){let C=g(Object.values(this.filters).some(Boolean)?"noMatch":"empty");return N(this.claims,g("claims"),C,V=>this.row(V))}};j1.styles=[x,s`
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
    `],d([k({attribute:!1})],j1.prototype,"filters",2),j1=d([u("eve-claim-list")],j1);var F4=300,q1=class extends E{constructor(){super(...arguments);this.cannotDraw=!1;this.onPhone=matchMedia("(max-width: 700px)").matches}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.typing)}get display(){if(this.cannotDraw)return"list";let C=this.param("view");return C==="cloud"||C==="list"?C:this.onPhone||this.cameToReview?"list":"cloud"}get cameToReview(){return this.param("lifecycle")==="candidate"||this.param("flagged")==="1"}filter(C){this.setParams({...C,view:this.display})}type(C){let V=C.target.value;clearTimeout(this.typing),this.typing=window.setTimeout(()=>this.filter({query:V}),F4)}render(){let{app:C,display:V}=this,e=k0(M=>this.param(M)),r=["cloud","list"].map(M=>[M,g(M)]);return t`<div class="stack">
      <div class="row" role="search">
        <input
          class="grow"
          type="search"
          aria-label=${g("search")}
          placeholder=${g("search")}
          .value=${this.param("query")}
          @input=${this.type}
        />
        ${this.cannotDraw?A:Q(g("display"),r,V,M=>this.setParams({view:M}))}
      </div>
      <div class="row">${w0(e,C.isAdmin,M=>this.filter(M))}</div>
      ${this.cannotDraw?t`<p class="alert info" role="status">${g("noCloud")}</p>`:A}
      ${V==="list"?t`<eve-claim-list .app=${C} .filters=${e}></eve-claim-list>`:t`<eve-cloud-card
              .app=${C}
              .filters=${e}
              @no-cloud=${()=>this.cannotDraw=!0}
            ></eve-cloud-card>`}
    </div>`}};q1.styles=[x,s`
      input.grow {
        flex-basis: 240px;
      }
      .chips button {
        min-height: 40px;
      }
    `],d([h()],q1.prototype,"cannotDraw",2),q1=d([u("eve-explorer")],q1);var F1=n({replies:["{count} reply that used it is erased.|{count} replies that used it are erased.","{count} Antwort, die darauf beruht, wird gel\xF6scht.|{count} Antworten, die darauf beruhen, werden gel\xF6scht."],quotes:["{count} other memory loses a quote.|{count} other memories lose a quote.","{count} andere Erinnerung verliert ein Zitat.|{count} andere Erinnerungen verlieren ein Zitat."],checkpoints:["{count} long task loses its notes.|{count} long tasks lose their notes.","{count} lange Aufgabe verliert ihre Notizen.|{count} lange Aufgaben verlieren ihre Notizen."],proposals:["{count} extraction loses its proposal and note.|{count} extractions lose their proposal and note.","{count} Auswertung verliert Vorschlag und Notiz.|{count} Auswertungen verlieren Vorschlag und Notiz."],commands:["EVE loses what it learned there about these commands:","EVE verliert, was es dabei \xFCber diese Befehle gelernt hat:"],lines:["These lines are deleted from your files:","Diese Zeilen werden aus deinen Dateien gel\xF6scht:"],keptCommands:["These commands stay, because they were taught or judged:","Diese Befehle bleiben, weil sie beigebracht oder bewertet wurden:"],stays:["These memories stay:","Diese Erinnerungen bleiben:"],household:["with the household: {text}","beim Haushalt: {text}"],own:["with you: {text}","bei dir: {text}"],other:["with {user}: the private original, which only {user} can forget","bei {user}: das private Original, das nur {user} vergessen lassen kann"]});function a5(L,H=[]){return H.length?[L,...H.map(C=>`\u2022 ${C}`)].join(`
`):""}function A5(L){let H=["replies","quotes","checkpoints","proposals"].filter(e=>L[e]).map(e=>F1(e,{count:L[e]??0})),C=L.lines?.map(({file:e,text:r})=>`${e}: ${r}`),V=L.stays?.map(({scope:e,user:r,text:M})=>M===null?F1("other",{user:r??""}):F1(e==="user"?"own":"household",{text:M}));return[H.join(" "),a5(F1("commands"),L.commands),a5(F1("lines"),C),a5(F1("keptCommands"),L.kept_commands),a5(F1("stays"),V)].filter(Boolean)}var c=n({back:["All claims","Alle Aussagen"],edit:["Edit","Bearbeiten"],text:["Text","Text"],save:["Save","Speichern"],cancel:["Cancel","Abbrechen"],follows:["This claim follows a device, a tool or a note. Its text can be changed only there.","Diese Aussage folgt einem Ger\xE4t, einem Werkzeug oder einer Notiz. Ihr Text l\xE4sst sich nur dort \xE4ndern."],shareTitle:["Share with the household?","Mit dem Haushalt teilen?"],shareText:["Everyone at home, and every voice satellite, can then be told this text. Its evidence and history stay private.","Alle im Haushalt und jeder Sprachsatellit k\xF6nnen diesen Text dann erfahren. Belege und Verlauf bleiben privat."],forget:["Forget","Vergessen"],forgetTitle:["Forget this for good?","Endg\xFCltig vergessen?"],forgetClaim:["The claim goes, with its evidence, history and activity.","Die Aussage wird samt Belegen, Verlauf und Aktivit\xE4t gel\xF6scht."],forgetDuplicates:["So does {count} duplicate of it.|So do {count} duplicates of it.","Ebenso {count} Duplikat.|Ebenso {count} Duplikate."],forgetShared:["It was shared: both the private copy and the household's go.","Sie wurde geteilt: Die private Fassung und die des Haushalts werden gel\xF6scht."],forgetTurns:["One sentence that it came from or that repeats it goes too.|The {count} sentences that it came from or that repeat it go too.","Auch ein Satz, aus dem sie stammt oder der sie wiederholt, wird gel\xF6scht.|Auch die {count} S\xE4tze, aus denen sie stammt oder die sie wiederholen, werden gel\xF6scht."],forgetOthers:["Where other users repeated it in private, it stays with them.","Wo andere Benutzer sie privat wiederholt haben, bleibt sie bei ihnen."],forgetFinal:["This cannot be undone.","Das l\xE4sst sich nicht r\xFCckg\xE4ngig machen."],forgetSource:["It comes back as long as its device or tool exists.","Solange es ihr Ger\xE4t oder Werkzeug gibt, kommt sie wieder."],forgotten:["Forgotten.","Vergessen."],activity:["Activity","Aktivit\xE4t"],never:["Never","Noch nie"],times:["Once|{count} times","Einmal|{count}-mal"],counted:["Counts the events that are still kept and that you may see.","Gez\xE4hlt sind die Ereignisse, die noch gespeichert sind und die du sehen darfst."],allEvents:["All its events","Alle Ereignisse dazu"],about:["Details","Details"],id:["ID","ID"],kind:["Kind","Art"],scope:["Scope","Gilt f\xFCr"],lifecycle:["Status","Status"],review:["Review policy","Pr\xFCfung"],writer:["Origin","Herkunft"],created_at:["Stored","Gespeichert"],stated_at:["Last backed","Zuletzt belegt"],valid_from:["Valid from","G\xFCltig ab"],valid_until:["Valid until","G\xFCltig bis"],subjects:["Speaks of","Handelt von"],evidence:["Evidence","Belege"],noEvidence:["None is left.","Es sind keine mehr da."],kept:["Open the conversation","Zum Gespr\xE4ch"],gone:["The conversation is no longer stored","Das Gespr\xE4ch ist nicht mehr gespeichert"],private:["From someone's private conversation","Aus einem privaten Gespr\xE4ch"],relations:["Relations","Beziehungen"],history:["History","Verlauf"],formerText:["Before:","Vorher:"],payload:["Payload","Zusatzdaten"]}),$0=n({disputed:["Another claim says otherwise. Approve this one if it is right.","Eine andere Aussage widerspricht. Gib diese frei, wenn sie stimmt."],secret:["It gives a password or code away, so EVE no longer uses it. Forget it.","Sie verr\xE4t ein Passwort oder einen Code, darum nutzt EVE sie nicht mehr. Lass sie vergessen."],subject_removed:["A device or room that it names is gone. Approve it if it still holds.","Ein Ger\xE4t oder Raum, den sie nennt, fehlt. Gib sie frei, wenn sie weiter gilt."]}),D0=n({correction:["Stands until someone corrects it","Gilt, bis jemand sie korrigiert"],dream:["A confirmation or a dream makes it active","Wird durch Best\xE4tigung oder im Traum aktiv"],approval:["Only an approval makes it active","Wird nur durch eine Freigabe aktiv"],source:["Follows its source","Folgt ihrer Quelle"]}),N0=n({asked:["EVE was asked to remember it","EVE sollte sie sich merken"],stated:["Stated in a conversation","Im Gespr\xE4ch gesagt"],heard:["Picked up in a conversation","Im Gespr\xE4ch aufgeschnappt"],registry:["Home Assistant's devices and rooms","Ger\xE4te und R\xE4ume in Home Assistant"],tool:["A tool call","Ein Werkzeugaufruf"],note:["MEMORY.md","MEMORY.md"],backfill:["A daily note","Eine Tagesnotiz"]}),_0=n({quote:["Quote","Zitat"],tool_result:["A tool's result","Ergebnis eines Werkzeugs"],registry:["Entry in Home Assistant","Eintrag in Home Assistant"],note:["Line of a note","Zeile einer Notiz"]}),W0=n({supersedes_out:["Supersedes","Ersetzt"],supersedes_in:["Superseded by","Ersetzt durch"],refines_out:["Refines","Pr\xE4zisiert"],refines_in:["Refined by","Pr\xE4zisiert durch"],contradicts_out:["Contradicts","Widerspricht"],contradicts_in:["Contradicted by","Im Widerspruch zu"],duplicates_out:["Duplicate of","Duplikat von"],duplicates_in:["Has the duplicate","Hat das Duplikat"],part_of_out:["Part of","Geh\xF6rt zu"],part_of_in:["Contains","Enth\xE4lt"]});var z0=200;function I0({text:L}){let H=[...L];return H.length>z0?`${H.slice(0,z0).join("")}\u2026`:L}function G0({lifecycle:L,flag:H,scope:C}){if(H==="secret")return[];let V=L==="active"||L==="candidate";return[["approve",L!=="active"||!!H],["retire",V],["reject",L!=="invalid"],["share",V&&C==="user"]].filter(([,r])=>r).map(([r])=>r)}async function U0(L,H,C){if(C==="share"){let e=`${I0(H)}

${c("shareText")}`,r={title:c("shareTitle"),text:e,confirm:G1(C)};if(!await L.shell.ask(r))return}let V=(await i5(L,H.id,C))?.id;V&&V!==H.id&&a1(m(`claim/${V}`))}async function Q0(L,H){let C=await L.act("forget",{claim_id:H.id});if(!C)return;let V=C.claims-(C.shared?2:1),r=[c("forgetClaim"),C.shared&&c("forgetShared"),V>0&&c("forgetDuplicates",{count:V}),C.turns&&c("forgetTurns",{count:C.turns}),H.scope!=="user"&&c("forgetOthers"),["registry","tool"].includes(H.writer)&&c("forgetSource")].filter(Boolean).join(" "),M=[I0(H),r,...A5(C),c("forgetFinal")].join(`

`),i={title:c("forgetTitle"),text:M,confirm:c("forget"),destructive:!0};await L.shell.ask(i)&&await L.act("forget",{claim_id:H.id,confirm:!0})&&(L.shell.toast({text:c("forgotten")}),location.pathname===m(`claim/${H.id}`)&&a1(m("explorer"),!0))}var $4=["created_at","stated_at","valid_from","valid_until"],K1=(L,H)=>t`<section class="card stack" aria-label=${L}>
    <h3>${L}</h3>
    ${H}
  </section>`,n5=(L,H)=>t`<ul class="list">
    ${L.map(C=>t`<li>${H(C)}</li>`)}
  </ul>`,j0=({id:L,text:H})=>t`<a class="text" href=${m(`claim/${L}`)}>${H}</a>`,q0=(L,{id:H,activity:C})=>K1(c("activity"),t`${n5(C,({station:V,count:e,last_at:r})=>t`<a class="station" href=${m("timeline",{claim_id:H,station:V})}>
            <span>${V1.or(V)}</span>
            <span class="muted">
              ${r?t`${c("times",{count:e})} · ${G(L,r)}`:c("never")}
            </span>
          </a>`)} <small class="muted">${c("counted")}</small>
      <a href=${m("timeline",{claim_id:H})}>${c("allEvents")}</a>`);function K0(L,H){let C=[[c("kind"),_.or(H.kind)],[c("scope"),Y5(L,H)],[c("lifecycle"),d1.or(H.lifecycle)],[c("review"),D0.or(H.review)],[c("writer"),N0.or(H.writer)],...$4.map(e=>[c(e),H[e]&&C1(L,H[e])]),[c("subjects"),H.subjects.map(({name:e})=>e).join(", ")],[c("id"),t`<code>${H.id}</code>`]],V=([e,r])=>r?t`<dt>${e}</dt>
          <dd class="text">${r}</dd>`:A;return K1(c("about"),t`<dl class="facts">${C.map(V)}</dl>`)}function J0(L,{evidence:H}){let C=({basis:e,at:r,quote:M,pointer:i,turn:o,turn_id:a})=>t`${M?t`<blockquote class="text">${M}</blockquote>`:A}
      <div class="muted">${_0.or(e)} · ${C1(L,r)}</div>
      ${i?t`<code>${i}</code>`:A}
      ${o==="kept"?t`<a href=${m(`turn/${a}`)}>${c(o)}</a>`:o&&t`<div class="muted">${c(o)}</div>`}`,V=t`<p class="muted">${c("noEvidence")}</p>`;return K1(c("evidence"),H.length?n5(H.toReversed(),C):V)}function X0({relations:L}){let H=C=>t`<span class="muted">${W0.or(`${C.link}_${C.direction}`)}</span
      >${j0(C)}`;return L.length?K1(c("relations"),n5(L,H)):A}function Y0(L,{transitions:H}){let C=({at:V,change:e,lifecycle:r,former_text:M,claim:i,user:o})=>t`<div>${t5.or(e)}</div>
      <div class="muted text">
        ${d1.or(r)} · ${C1(L,V)}${o?` \xB7 ${o}`:""}
      </div>
      ${M?t`<div class="text">${c("formerText")} ${M}</div>`:A}
      ${i?j0(i):A}`;return K1(c("history"),n5(H.toReversed(),C))}var C7=({payload:L})=>Object.keys(L).length?K1(c("payload"),t`<pre>${JSON.stringify(L,null,2)}</pre>`):A;var H7=[x,s`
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
  `];var J1=class extends E{constructor(){super(...arguments);this.arrived=!1;this.claim=new b(this,"claim",["claims","events"],()=>({claim_id:this.item||"?"}))}willUpdate(C){C.has("item")&&([this.editing,this.arrived]=[void 0,!1])}updated(){this.arrived||!this.claim.value||(this.arrived=!0,this.focusOn("h2"))}async focusOn(C){await this.updateComplete,this.renderRoot.querySelector(C)?.focus()}edit(C){this.editing=C,this.focusOn(C===void 0?"#edit":"textarea")}async save(C){C.preventDefault();let V=new FormData(C.target).get("text");await this.app.act("review_claim",{claim_id:this.item,text:V})&&(await this.claim.refresh(),this.edit())}async decide(C,V){await U0(this.app,C,V),await this.claim.refresh(),await this.focusOn("h2")}editor(C){let V=e=>e.key==="Escape"&&this.edit();return t`<form class="card stack" @submit=${this.save} @keydown=${V}>
      <label class="field">
        <span>${c("text")}</span>
        <textarea name="text" rows="4" required .value=${C}></textarea>
      </label>
      <div class="row">
        <button>${c("save")}</button>
        <button type="button" class="plain" @click=${()=>this.edit()}>${c("cancel")}</button>
      </div>
    </form>`}head(C){let V=t`<button id="edit" @click=${()=>this.edit(C.text)}>
      ${c("edit")}
    </button>`;return t`<div class="card stack">
      <h2 class="text" tabindex="-1">${C.text}</h2>
      <div class="row">${U1(this.app.hass,C)}</div>
      ${C.flag?t`<p class="alert warn">${$0.or(C.flag)}</p>`:A}
      ${C.editable?A:t`<p class="muted">${c("follows")}</p>`}
      <div class="row">
        ${G0(C).map(e=>t`<button
              class=${e==="approve"?"good":""}
              @click=${r=>r.detail<2&&this.decide(C,e)}
            >
              ${G1(e)}
            </button>`)}
        ${C.editable?V:A}
        <button class="bad" @click=${()=>Q0(this.app,C)}>${c("forget")}</button>
      </div>
    </div>`}render(){let{hass:C}=this.app;return t`<div class="stack">
      <a class="button back" href=${m("explorer")}>${P(K2)}${c("back")}</a>
      ${this.editing===void 0?A:this.editor(this.editing)}
      ${B(this.claim,V=>t`${this.editing===void 0?this.head(V):A}
            <div class="columns">
              <div class="stack">
                ${J0(C,V)} ${q0(C,V)} ${X0(V)}
              </div>
              <div class="stack">
                ${K0(C,V)} ${Y0(C,V)} ${C7(V)}
              </div>
            </div>`)}
    </div>`}};J1.styles=H7,d([h()],J1.prototype,"editing",2),J1=d([u("eve-inspector")],J1);var y=n({right:["Right","Richtig"],wrong:["Wrong","Falsch"],reject:["Reject","Ablehnen"],rejectHint:["Do not learn from this","Daraus nichts lernen"],withdraw:["Withdraw","Zur\xFCcknehmen"],undo:["Undo","R\xFCckg\xE4ngig"],why:["Why?","Warum?"],private:["Only you see this","Nur f\xFCr dich sichtbar"],toApprovals:["To approvals","Zu den Freigaben"],quoted:["\u201C{text}\u201D","\u201E{text}\u201C"]}),X1=n({confirm:["Right: \u201C{text}\u201D","Richtig: \u201E{text}\u201C"],refute:["Wrong: \u201C{text}\u201D","Falsch: \u201E{text}\u201C"],reject:["Rejected: \u201C{text}\u201D","Abgelehnt: \u201E{text}\u201C"],withdraw:["Withdrawn: \u201C{text}\u201D","Zur\xFCckgenommen: \u201E{text}\u201C"],sensitive:["Right, but it runs only once you approve it under Approvals.","Richtig, l\xE4uft aber erst, wenn du es unter Freigaben freigibst."]}),V7=n({eve:["EVE worked it out","Von EVE erschlossen"],llm:["The LLM did this","Vom LLM ausgef\xFChrt"],matcher:["Home Assistant did this","Von Home Assistant ausgef\xFChrt"]}),D4=n({open:["Still learning","Wird noch gelernt"],automatic:["Confirmed automatically","Automatisch best\xE4tigt"],confirm:["Confirmed by a person","Von Hand best\xE4tigt"],taught:["Taught","Beigebracht"],replaced:["Taught, no longer used","Beigebracht, nicht mehr genutzt"],refute:["Marked wrong","Als falsch markiert"],suspend:["Corrected or reversed","Korrigiert oder r\xFCckg\xE4ngig gemacht"],reject:["Rejected","Abgelehnt"]}),N4={automatic:"info",confirm:"good",taught:"good",refute:"bad",suspend:"warn"},d5=L=>f(D4.or(L.status),N4[L.status]),Y1=L=>t`<p class="sentence text">${n1(y("quoted",{text:L}))}</p>`;function p5(L,H){let C=[V7.has(H.source)&&V7(H.source),L.areas[H.area_id??""]?.name,H.private&&y("private")].filter(Boolean);return t`<span class="origin muted text">
    ${C.map(V=>`${V} \xB7 `)}${G(L,H.at)}
  </span>`}var m5=L=>L.source==="taught"?A:t`<a class="why" href=${m(`turn/${L.id}`)}>${y("why")}</a>`,j=s`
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
`;var l5=n({label:["Actions","Aktionen"],intro:["What EVE has seen done, and the ways in which you say it. Choose a sentence to see what its words mean to EVE.","Was EVE beobachtet hat und wie ihr es sagt. W\xE4hle einen Satz, um zu sehen, was seine W\xF6rter f\xFCr EVE bedeuten."],empty:["EVE knows no action yet. Give it a command, or teach it a phrase.","EVE kennt noch keine Aktion. Gib einen Befehl oder bring einen Satz bei."],all:["All phrasings","Alle Formulierungen"]}),$1=class extends w{constructor(){super(...arguments);this.open=!1;this.all=new F(this,"learning/phrasings",["learning"],()=>this.open?{action_id:this.action.id}:void 0)}render(){let{action:C,all:V}=this,e=r=>{let{text:M,language:i}=r;return t`<li>
        <a href=${m("learning",{tab:"diagnosis",text:M,language:i})}>
          <span class="text">${n1(y("quoted",{text:M}))}</span> ${d5(r)}
        </a>
      </li>`};return t`${$(this.app.hass,C.plan)}
      <ul>
        ${(V.value?.items??C.phrasings).map(e)}
      </ul>
      ${this.open?B(V,()=>x1(V)):C.has_more?t`<button class="plain" @click=${()=>this.open=!0}>${l5("all")}</button>`:""}`}};$1.styles=[x,s`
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
    `],d([k({attribute:!1})],$1.prototype,"action",2),d([h()],$1.prototype,"open",2),$1=d([u("eve-action")],$1);var u2=class extends w{constructor(){super(...arguments);this.list=new F(this,"learning/actions",["learning"])}render(){let C=V=>t`<eve-action .app=${this.app} .action=${V}></eve-action>`;return t`<div class="stack">
      <p class="intro">${l5("intro")}</p>
      ${N(this.list,l5("label"),l5("empty"),C)}
    </div>`}};u2.styles=[x,j],u2=d([u("eve-actions")],u2);var _4=500,C2=class extends w{constructor(){super(...arguments);this.busyUntil=0}async change(C,V,e){let r=performance.now();if(r<this.busyUntil)return!1;this.busyUntil=1/0;let M=()=>[...this.renderRoot.querySelectorAll("li")],i=M().findIndex(a=>a.matches(":focus-within")),o=await this.app.act(C,V);if(await Promise.all(e.map(a=>a.refresh())),await this.updateComplete,this.busyUntil=r+_4,i>=0&&!this.shadowRoot?.activeElement){let a=M()[i]??M().at(-1)??this.renderRoot.querySelector(".intro");a?.setAttribute("tabindex","-1"),a?.focus()}return o!==void 0}};var W=n({intro:["EVE does not unlock, disarm or open anything until an administrator has approved that very plan. An approval ends when one of its scripts or scenes is edited.","EVE entriegelt, entsch\xE4rft und \xF6ffnet nichts, bevor ein Administrator genau diesen Plan freigegeben hat. Eine Freigabe erlischt, wenn eines ihrer Skripte oder eine ihrer Szenen bearbeitet wird."],waiting:["Waiting for approval","Wartet auf Freigabe"],approved:["Approved","Freigegeben"],noneWaiting:["No plan is waiting.","Kein Plan wartet."],noneApproved:["No plan has been approved.","Kein Plan ist freigegeben."],private:["A private sentence","Ein privater Satz"],forgotten:["A forgotten sentence","Ein vergessener Satz"],approve:["Approve","Freigeben"],revoke:["Revoke","Widerrufen"],question:["Approve this plan?","Diesen Plan freigeben?"],warning:["From now on EVE carries it out at once, for anyone who says this to a voice satellite. Nothing moves now.","Ab jetzt f\xFChrt EVE ihn sofort aus, f\xFCr jeden, der das zu einem Sprachsatelliten sagt. Jetzt wird nichts geschaltet."],didApprove:["The plan is approved.","Der Plan ist freigegeben."],didRevoke:["The approval is revoked.","Die Freigabe ist widerrufen."]}),L7=L=>W(L.forgotten?"forgotten":"private"),c2=class extends C2{constructor(){super(...arguments);this.waiting=this.paged("waiting");this.approved=this.paged("approved")}paged(C){return new F(this,"learning/approvals",["learning"],()=>({list:C}))}async decide(C,V){let{shell:e}=this.app,M=`${C.text?y("quoted",{text:C.text}):L7(C)}

${W("warning")}`;if(!V&&!await e.ask({title:W("question"),text:M,confirm:W("approve")}))return;let i={approval_id:C.id,revoke:V};await this.change("learning/approve",i,[this.waiting,this.approved])&&e.toast({text:W(V?"didRevoke":"didApprove")})}row(C,V){let{hass:e}=this.app,r=C.plan.flatMap(M=>M.entities.length?M.entities.map(i=>({...M,entities:[i]})):M);return t`<div class="entry">
      <div class="stack">
        ${C.text?Y1(C.text):t`<p class="sentence muted">${L7(C)}</p>`}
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
    </div>`}};c2.styles=[x,j],c2=d([u("eve-approvals")],c2);var i7=["intent.HassStartTimer","intent.HassIncreaseTimer","intent.HassCancelTimer","intent.HassBroadcast"],Z2=["turn_on","turn_off","toggle"],s5={light:Z2,switch:Z2,input_boolean:Z2,cover:["open_cover","close_cover","stop_cover","set_cover_position"],valve:["open_valve","close_valve","set_valve_position"],climate:["set_temperature","turn_on","turn_off"],water_heater:["set_temperature","turn_on","turn_off"],fan:[...Z2,"set_percentage"],humidifier:[...Z2,"set_humidity"],media_player:["media_play","media_pause","media_next_track","media_previous_track","volume_up","volume_down","volume_set","play_best_hit","turn_on","turn_off"],lock:["lock","unlock"],vacuum:["start","pause","return_to_base","clean_area"],todo:["add_item"],lawn_mower:["start_mowing","pause","dock"],scene:["turn_on"],script:["turn_on"],button:["press"],input_button:["press"],number:["set_value"],input_number:["set_value"]},C3=/^(scene|script|todo|(input_)?(button|number))\./,Z1=(L,H,C)=>({field:L,label:H,kind:"number",...C}),S2=(L,H=!1)=>({field:L,label:L,kind:"text",optional:H}),e7=[Z1("position","position")],r7=[Z1("temperature","temperature")],M7=[Z1("value","value")],t7=[Z1("minutes","minutes"),S2("name",!0)],o7={"light.turn_on":[Z1("brightness_pct","brightness",{optional:!0})],"cover.set_cover_position":e7,"valve.set_valve_position":e7,"climate.set_temperature":r7,"water_heater.set_temperature":r7,"fan.set_percentage":[Z1("percentage","speed")],"humidifier.set_humidity":[Z1("humidity","humidity")],"media_player.volume_set":[Z1("volume_level","volume",{scale:.01})],"media_player.play_best_hit":[S2("search_query")],"vacuum.clean_area":[{field:"cleaning_area_id",label:"room",kind:"room",listed:!0}],"todo.add_item":[S2("item")],"number.set_value":M7,"input_number.set_value":M7,"intent.HassStartTimer":t7,"intent.HassIncreaseTimer":t7,"intent.HassCancelTimer":[S2("name",!0)],"intent.HassBroadcast":[S2("message")]},a7=n({brightness:["Brightness in % (optional)","Helligkeit in % (optional)"],position:["Position in %","Position in %"],temperature:["Temperature","Temperatur"],volume:["Volume in %","Lautst\xE4rke in %"],speed:["Speed in %","Geschwindigkeit in %"],humidity:["Humidity in %","Luftfeuchtigkeit in %"],value:["Value","Wert"],minutes:["Minutes","Minuten"],name:["Name (optional)","Name (optional)"],item:["List item","Listeneintrag"],search_query:["What to search for","Suchbegriff"],message:["Message","Nachricht"],room:["Room","Raum"]}),h2=n({light:["Lights","Lichter"],switch:["Switches","Schalter"],input_boolean:["Toggle helpers","Schalter-Helfer"],cover:["Blinds and covers","Rolll\xE4den und Tore"],valve:["Valves","Ventile"],climate:["Heating and cooling","Heizung und Klima"],water_heater:["Water heaters","Warmwasser"],fan:["Fans","Ventilatoren"],humidifier:["Humidifiers","Luftbefeuchter"],media_player:["Media players","Mediaplayer"],lock:["Locks","Schl\xF6sser"],vacuum:["Vacuums","Staubsauger"],lawn_mower:["Lawn mowers","Rasenm\xE4her"],scene:["Scenes","Szenen"],script:["Scripts","Skripte"],button:["Buttons","Tasten"],input_button:["Button helpers","Tasten-Helfer"],number:["Numbers","Zahlen"],input_number:["Number helpers","Zahlen-Helfer"],todo:["Lists","Listen"]}),p1=L=>L.split(".")[0]??"";var S1=n({action:["as the action: {value}","als Aktion: {value}"],target:["as the target: {value}","als Ziel: {value}"],domain:["as a kind of device: {value}","als Ger\xE4teart: {value}"],backed:["Well backed","Gut belegt"],guess:["A guess","Vermutung"],roots:["Heard in one conversation|Heard in {count} separate conversations","In einem Gespr\xE4ch geh\xF6rt|In {count} getrennten Gespr\xE4chen geh\xF6rt"],with:["With \u201C{word}\u201D","Mit \u201E{word}\u201C"],without:["Without it","Ohne das Wort"],against:["What speaks against it","Was dagegen spricht"],missing:["What is still missing","Was noch fehlt"]}),A7=n({up:["more, or up","mehr oder hoch"],down:["less, or down","weniger oder runter"],set:["set a value","einen Wert einstellen"]}),W4=n({second_root:["A second conversation that uses the word this way.","Ein zweites Gespr\xE4ch, in dem das Wort so benutzt wird."],other_companions:["Another sentence with this word among different words.","Ein weiterer Satz, in dem das Wort neben anderen W\xF6rtern steht."],contrast:["A similar sentence without the word that did something else.","Ein \xE4hnlicher Satz ohne das Wort, der etwas anderes bewirkt hat."],majority:["A clear majority: too many sentences use the word differently.","Eine klare Mehrheit: Zu viele S\xE4tze benutzen das Wort anders."]});function z4(L,{field:H,value:C,example:V}){let[e="",...r]=C.split(" "),[M]=V.plan;return H==="action"?A7.has(e)?A7(e):I1(L,`${p1(M?.action??"")}.${e}`):["entity","device","area","floor","label"].includes(r[0]??"")&&M?M.entities.map(o=>o.name).join(", "):h2.or(e)}function n7(L,H){let{word:C,contrasts:V,counter_examples:e,missing:r}=H,M=({text:o,plan:a})=>t`<p class="text">${y("quoted",{text:o})}</p>
      <div class="muted small">${$(L,a)}</div>`,i=(o,a)=>a.length?t`<div>
          <h4>${o}</h4>
          <ul>
            ${a.map(l=>t`<li>${l}</li>`)}
          </ul>
        </div>`:A;return t`<section class="card stack" aria-label=${C}>
    <div>
      <h3 class="text">
        <b>${y("quoted",{text:C})}</b> ${S1(H.field,{value:z4(L,H)})}
      </h3>
      ${r.length?f(S1("guess"),"warn"):f(S1("backed"),"good")}
      <span class="muted small">${S1("roots",{count:H.roots})}</span>
    </div>
    <table ?hidden=${!V.length}>
      <thead>
        <tr>
          <th class="text">${S1("with",{word:C})}</th>
          <th>${S1("without")}</th>
        </tr>
      </thead>
      <tbody>
        ${V.map(o=>t`<tr>
              ${o.map(a=>t`<td>${M(a)}</td>`)}
            </tr>`)}
      </tbody>
    </table>
    ${i(S1("against"),e.map(M))} ${i(S1("missing"),r.map(W4.or))}
  </section>`}var d7=s`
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
`;var I4=n({language:["Language of the sentence","Sprache des Satzes"]});function v5(L,[H,...C],V,e){if(!H||!C.length)return A;let r=new Intl.DisplayNames(L.language,{type:"language"}),M=o=>/^[a-z]{2,3}$/.test(o)?r.of(o)??o:o,i=C.map(o=>[o,M(o)]);return H1(I4("language"),i,V===H?"":V,e,M(H))}var x5=n({intro:["EVE learns what a word means by comparing similar sentences with and without it. Until you enter something, you see the words of the latest commands.","EVE lernt die Bedeutung eines Wortes, indem es \xE4hnliche S\xE4tze mit und ohne das Wort vergleicht. Ohne Eingabe siehst du die W\xF6rter der letzten Befehle."],text:["A word or a sentence","Ein Wort oder ein Satz"],show:["Examine","Untersuchen"],nothing:["EVE has no guess about any word yet. That takes a few commands.","EVE hat noch zu keinem Wort eine Vermutung. Daf\xFCr braucht es ein paar Befehle."],unknown:["EVE has no guess about these words. Names, numbers and fillers need none, and other words must first be heard in a command.","Zu diesen W\xF6rtern hat EVE keine Vermutung. Namen, Zahlen und F\xFCllw\xF6rter brauchen keine, andere W\xF6rter m\xFCssen erst in einem Befehl vorkommen."]}),H2=class extends E{constructor(){super(...arguments);this.choices=new b(this,"learning/choices",[]);this.found=new b(this,"learning/diagnosis",["learning"],()=>({text:this.param("text"),language:this.param("language")}))}submit(C){C.preventDefault(),this.setParams({text:this.input.value.trim()})}render(){let{hass:C}=this.app,[V,e]=[this.param("text"),this.choices.value?.languages??[]];return t`<div class="stack">
      <p class="intro">${x5("intro")}</p>
      <form class="row" style="align-items: end" @submit=${this.submit}>
        <label class="field"><span>${x5("text")}</span><input type="search" .value=${V} /></label>
        ${v5(C,e,this.param("language"),r=>this.setParams({language:r}))}
        <button>${x5("show")}</button>
      </form>
      ${B(this.found,({hypotheses:r})=>r.length?r.map(M=>n7(C,M)):t`<div class="card">${U(x5(V?"unknown":"nothing"))}</div>`)}
    </div>`}};H2.styles=[x,j,d7],d([l1("input")],H2.prototype,"input",2),H2=d([u("eve-diagnosis")],H2);var p7=n({confirmed:["A person confirmed or taught these, or separate conversations agreed on them.","Das hat jemand best\xE4tigt oder beigebracht, oder getrennte Gespr\xE4che waren sich einig."],contradicted:["EVE does not do this for these sentences. A correction holds until the LLM agrees with itself twice again; \u201Cwrong\u201D holds until you withdraw it.","Das tut EVE bei diesen S\xE4tzen nicht. Eine Korrektur gilt, bis das LLM wieder zweimal gleich antwortet; \u201Efalsch\u201C gilt, bis du es zur\xFCcknimmst."],rejected:["EVE learns nothing from these.","Daraus lernt EVE nichts."]}),G4=n({confirmed:["Nothing is confirmed yet. Mark a sentence as right under Review, or teach one.","Noch ist nichts best\xE4tigt. Markiere unter Pr\xFCfen einen Satz als richtig oder bring einen bei."],contradicted:["Nothing has been corrected or marked as wrong.","Nichts wurde korrigiert oder als falsch markiert."],rejected:["Nothing has been rejected.","Nichts wurde abgelehnt."]}),V2=class extends C2{constructor(){super(...arguments);this.list="confirmed";this.page=new F(this,"learning/experiences",["learning"],()=>({list:this.list}))}async judge({id:C,text:V},e,r){let M=a=>({experience_id:C,verdict:a});if(!await this.change("learning/judge",M(e),[this.page]))return;let i=()=>this.app.act("learning/judge",M(r??e)),o=r&&{label:y("undo"),run:i};this.app.shell.toast({text:X1(e,{text:V}),action:o})}button(C){let V=(e,r,M,i)=>t`<button class=${r} @click=${()=>this.judge(C,M,i)}>${e}</button>`;switch(C.status){case"automatic":return V(y("wrong"),"bad","refute","withdraw");case"confirm":case"refute":case"reject":return V(y("withdraw"),"","withdraw",C.status);case"suspend":return V(y("withdraw"),"","withdraw");default:return V(y("reject"),"bad","reject","withdraw")}}render(){let{hass:C}=this.app,V=e=>t`<div class="entry">
        <div class="stack">
          ${Y1(e.text)} ${$(C,e.plan)}
          <div class="row">${d5(e)} ${p5(C,e)}</div>
        </div>
        <div class="row">${m5(e)} ${this.button(e)}</div>
      </div>`;return t`<div class="stack">
      <p class="intro" tabindex="-1">${p7(this.list)}</p>
      ${N(this.page,p7(this.list),G4(this.list),V)}
    </div>`}};V2.styles=[x,j],d([k()],V2.prototype,"list",2),V2=d([u("eve-judged")],V2);var U4=({language:L,text:H,plan:C})=>JSON.stringify([L,H.toLowerCase(),C]),u5=class{constructor(){this.rows=[];this.fresh=[];this.judged=new Set;this.restored=new Set}take({items:H,next:C}){let V=new Map(H.map(i=>[U4(i),i])),e=C?H.at(-1)?.at??"~":"";for(let i of this.rows){let o=V.get(i.key);V.delete(i.key),o&&this.restored.delete(i.key),o&&!i.leaving&&(i.item={...i.item,id:o.id}),i.settled=!o&&i.item.at>=e&&!this.restored.has(i.key)}let r=[...V].filter(([,i])=>!this.judged.has(i.id)).map(([i,o])=>({key:i,item:o})),M=this.rows.at(-1)?.item.at??"~";this.rows.push(...r.filter(({item:i})=>i.at<=M)),this.fresh=r.filter(({item:i})=>i.at>M);for(let i of this.judged)H.some(o=>o.id===i)||this.judged.delete(i)}showFresh(){this.rows=[...this.fresh,...this.rows.filter(H=>!H.settled)],this.fresh=[]}neighbour(H){let C=this.rows.indexOf(H);return[...this.rows.slice(C+1),...this.rows.slice(0,C).reverse()].find(e=>!e.settled&&!e.leaving)}judge(H,C){H.leaving=C,this.judged.add(H.item.id),this.restored.delete(H.key)}remove(H){H.leaving&&(this.rows=this.rows.filter(C=>C!==H&&!C.settled),this.rows.length||this.showFresh())}restore(H,C){H.leaving=H.settled=void 0,this.judged.delete(H.item.id),this.restored.add(H.key),this.rows=this.rows.filter(V=>V.key!==H.key),this.fresh=this.fresh.filter(V=>V.key!==H.key),this.rows.splice(C,0,H)}};var c5=220,g2=n({settled:["No longer needs a verdict","Hat sich erledigt"],done:["All done","Alles erledigt"],checked:["You have checked one sentence.|You have checked {count} sentences.","Du hast einen Satz gepr\xFCft.|Du hast {count} S\xE4tze gepr\xFCft."],empty:["When a new sentence leads to an action, it appears here.","Sobald ein neuer Satz zu einer Aktion f\xFChrt, erscheint er hier."],teach:["Teach a phrase","Einen Satz beibringen"]});function m7(L,H,C){let{item:V,settled:e=!1}=H,r=(M,i,o,a)=>t`<button class=${i} ?disabled=${e} @click=${()=>C(M)}>
      ${P(o)}${a}
    </button>`;return t`<li
    class="card ${H.leaving?`leaving ${H.leaving}`:""} ${e?"settled":""}"
    tabindex="-1"
    aria-label=${V.text}
  >
    <div class="what">${Y1(V.text)}${$(L,V.plan)}</div>
    <div class="verdicts">
      ${r("refute","bad",X2,y("wrong"))}
      ${r("confirm","good",X3,y("right"))}
      ${e?t`<span class="muted">${g2("settled")}</span>`:""}
    </div>
    <div class="aside">
      <span class="grow">${p5(L,V)}</span>
      ${m5(V)}
      <button
        class="plain"
        title=${y("rejectHint")}
        ?disabled=${e}
        @click=${()=>C("reject")}
      >
        ${y("reject")}
      </button>
    </div>
  </li>`}var l7=L=>t`<div class="card stack done good" tabindex="-1">
    ${P(Y3)}
    <h2>${g2("done")}</h2>
    <p class="muted">${L?g2("checked",{count:L}):""} ${g2("empty")}</p>
    <a class="button info" href=${m("learning",{tab:"teach"})}>${g2("teach")}</a>
  </div>`,s7=s`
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
      opacity ${c5}ms ease-in,
      translate ${c5}ms ease-in;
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
`;var H3=500,Q4=5,j4={r:"confirm",w:"refute",f:"refute",x:"reject"},q4={j:1,arrowdown:1,k:-1,arrowup:-1},Z5=n({label:["Sentences to review","Zu pr\xFCfende S\xE4tze"],intro:["Was this what was meant? Nothing here moves a device.","War das so gemeint? Hier wird nichts geschaltet."],fresh:["Show {count} new","Einen neuen anzeigen|{count} neue anzeigen"],keys:["Keys: J next, K previous, R right, W wrong, X reject, U undo","Tasten: J weiter, K zur\xFCck, R richtig, F falsch, X ablehnen, U r\xFCckg\xE4ngig"]}),f2=class extends w{constructor(){super(...arguments);this.list=new F(this,"learning/experiences",["learning"],()=>({list:"review"}));this.queue=new u5;this.undos=[];this.busyUntil=0;this.pressed=C=>{let V=C.composedPath();if(V.some(l=>l instanceof Element&&l.matches("input, textarea, select, dialog"))||C.ctrlKey||C.metaKey||C.altKey)return;let r=C.key.toLowerCase(),M=this.elements.findIndex(l=>V.includes(l)),[i,o,a]=[this.queue.rows[M],j4[r],q4[r]];if(a&&(i||r.length===1))this.elements[i?M+a:0]?.focus();else{if(C.repeat)return;if(o&&i)this.judge(i,o);else if(r==="u")this.undos.at(-1)?.();else return}C.preventDefault()}}connectedCallback(){super.connectedCallback(),addEventListener("keydown",this.pressed)}disconnectedCallback(){super.disconnectedCallback(),removeEventListener("keydown",this.pressed)}get elements(){return[...this.renderRoot.querySelectorAll("li")]}async focusOn(C){this.requestUpdate(),await this.updateComplete,((C&&this.elements[this.queue.rows.indexOf(C)])??this.renderRoot.querySelector("li, .done"))?.focus()}async judge(C,V){if(C.leaving||C.settled||performance.now()<this.busyUntil)return;this.busyUntil=performance.now()+H3;let{app:e,queue:r,undos:M}=this,[{id:i,text:o},a]=[C.item,r.rows.indexOf(C)],l=o2=>e.act("learning/judge",{experience_id:i,verdict:o2}),p=()=>M.includes(Z)?(M.splice(M.indexOf(Z),1),r.restore(C,a),this.busyUntil=performance.now()+H3,this.focusOn(C),!0):!1,Z=async()=>{p()&&(e.shell.toast({text:X1("withdraw",{text:o})}),await S&&!await l("withdraw")&&this.leave(C,V))},S=l(V),R={label:y("undo"),run:Z};M.push(Z),this.leave(C,V),e.shell.toast({text:X1(V,{text:o}),action:R});let z=await S;z?z.approval_id&&e.shell.toast({text:X1("sensitive"),action:R}):p()}leave(C,V){this.queue.judge(C,V),this.requestUpdate(),setTimeout(()=>{if(!C.leaving)return;let e=this.queue.neighbour(C);this.queue.remove(C),this.focusOn(e)},c5)}showFresh(){this.queue.showFresh(),this.busyUntil=performance.now()+H3,this.focusOn()}render(){let{list:C,queue:V}=this;return C.value&&C.value!==this.taken&&(V.take(this.taken=C.value),C.value.next&&C.value.items.length<Q4&&C.more()),V.rows.length?t`<div class="stack">
      <div class="fresh" aria-live="polite">
        <button ?hidden=${!V.fresh.length} @click=${this.showFresh}>
          ${Z5("fresh",{count:V.fresh.length})}
        </button>
      </div>
      <p class="intro">${Z5("intro")} <span class="keys">${Z5("keys")}</span></p>
      <ul class="stack" aria-label=${Z5("label")}>
        ${A1(V.rows,e=>e.key,e=>m7(this.app.hass,e,r=>{this.judge(e,r)}))}
      </ul>
      ${B(C,()=>x1(C))}
    </div>`:B(C,({next:e})=>e?x1(C):l7(this.undos.length))}};f2.styles=[x,j,s7],f2=d([u("eve-review")],f2);var S5=N1(class extends s1{constructor(L){if(super(L),L.type!==i1.PROPERTY&&L.type!==i1.ATTRIBUTE&&L.type!==i1.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!W3(L))throw Error("`live` bindings can only contain a single expression")}render(L){return L}update(L,[H]){if(H===D||H===A)return H;let C=L.element,V=L.name;if(L.type===i1.PROPERTY){if(H===C[V])return D}else if(L.type===i1.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return D}else if(L.type===i1.ATTRIBUTE&&C.getAttribute(V)===H+"")return D;return W1(L),H}});var h5="area:",e3="satellite",K4=String.raw`\{(number|duration)\}|-?\d+([.,]\d+)?`,v7={number:"number",area:"room",text:"text",select:"text"},J=n({target:["Device or room","Ger\xE4t oder Raum"],action:["Action","Aktion"],choose:["Choose\u2026","Ausw\xE4hlen \u2026"],here:["Here (where it is said)","Hier (wo es gesagt wird)"],rooms:["Rooms","R\xE4ume"],assist:["Assist","Assist"],satellite:["Timers and announcements","Timer und Durchsagen"],said:["The room that is said: {room}","Der genannte Raum: {room}"],number:["A number, {number} or {duration}","Eine Zahl, {number} oder {duration}"]}),V3=L=>[...L].sort((H,C)=>H[1].localeCompare(C[1]));function J4(L,H){let C=H.filter(({entity_id:o})=>p1(o)in s5),V=({area_id:o})=>L.areas[o??""]?.name??"",e=C.filter(o=>V(o)&&!C3.test(o.entity_id)),r=new Map(e.map(o=>[`${h5}${o.area_id}`,V(o)])),M=o=>o.name.includes(V(o))?o.name:`${o.name} (${V(o)})`,i=o=>C.filter(a=>p1(a.entity_id)===o).map(a=>[a.entity_id,M(a)]);return[[J("rooms"),r.size?[["here",J("here")],...V3([...r])]:[]],...Object.keys(s5).map(o=>[h2.or(o),V3(i(o))]),[J("assist"),[[e3,J("satellite")]]]]}function x7(L,H,C){if(C===e3)return[[J("satellite"),i7.map(M=>[M,I1(L,M)])]];let V=H.filter(({entity_id:M,area_id:i})=>M===C||i&&!C3.test(M)&&["here",h5+i].includes(C)),e=new Set(V.map(M=>p1(M.entity_id))),r=M=>V.some(i=>p1(i.entity_id)===p1(M)&&!i.unsupported.includes(M));return Object.entries(s5).filter(([M])=>e.has(M)).map(([M,i])=>[h2.or(M),i.map(o=>`${M}.${o}`).filter(r).map(o=>[o,I1(L,o)])])}var L3=(L,H,C,V,e=!0)=>t`<label class="field">
    <span>${L}</span>
    <select
      ?required=${e}
      ?disabled=${!H.length}
      @change=${r=>V(r.target.value)}
    >
      <option value="" .selected=${S5(!C)}>${J("choose")}</option>
      ${H.filter(([,r])=>r.length).map(([r,M])=>t`<optgroup label=${r}>
              ${M.map(([i,o])=>t`<option value=${i} .selected=${S5(i===C)}>${o}</option>`)}
            </optgroup>`)}
    </select>
  </label>`;function u7(L,{target:H,action:C}){let V=(o7[C]??[]).map(M=>({...M,label:a7.or(M.label)})),r=(L.find(M=>M.entity_id===H)?.fields??[]).flatMap(({field:M,name:i,selector:o,required:a})=>{let[l,p]=Object.entries(o)[0]??["text"];if(!Object.hasOwn(v7,l))return[];let Z=v7[l];return[{field:M,label:i,kind:Z,optional:!a,listed:p?.multiple}]});return[...V,...r]}function X4(L,H,C,V){if(H.kind==="room"){let r=V3(Object.values(L.areas).map(i=>[i.area_id,i.name])),M=[["{room}",J("said",{room:"{room}"})],...r];return L3(H.label,[[J("rooms"),M]],C,V,!H.optional)}let e=H.kind==="number";return t`<label class="field">
    <span>${H.label}</span>
    <input
      autocomplete="off"
      pattern=${e?K4:".*"}
      title=${e?J("number",{number:"{number}",duration:"{duration}"}):""}
      ?required=${!H.optional}
      .value=${S5(C)}
      @input=${r=>V(r.target.value)}
    />
  </label>`}function c7(L,H,C,V){let e=M=>{Object.assign(C,M),V()},r=M=>{let i=x7(L,H,M).flatMap(([,l])=>l),o=i.length===1?i[0]?.[0]:"",a=i.some(([l])=>l===C.action);e(a?{target:M}:{target:M,action:o??"",values:{}})};return t`${L3(J("target"),J4(L,H),C.target,r)}
  ${L3(J("action"),x7(L,H,C.target),C.action,M=>e({action:M,values:{}}))}
  ${u7(H,C).map(M=>X4(L,M,C.values[M.field]??"",i=>e({values:{...C.values,[M.field]:i}})))}`}function Y4(L,H){let C={};for(let{field:V,kind:e,listed:r,scale:M=1}of u7(L,H)){let i=H.values[V]?.trim();if(!i)continue;let a=e==="number"&&!r5(i)?Number(i.replace(",","."))*M:i;C[V]=r?[a]:a}return p1(H.action)==="script"&&Object.keys(C).length?{variables:C}:C}function Z7(L,H){let{target:C,action:V}=H,e=Y4(L,H);if(C===e3)return{action:V,data:e};let r=C.startsWith(h5)&&{area_id:C.slice(h5.length)};return{action:V,target:C==="here"?C:r||{entity_id:C},data:e}}var C9=50,X=n({intro:["A taught phrase works at once, for the whole household. Teaching it moves no device.","Ein beigebrachter Satz gilt sofort, f\xFCr den ganzen Haushalt. Beim Beibringen wird nichts geschaltet."],sentence:["When someone says","Wenn jemand sagt"],example:["Movie time","Filmabend"],slots:["Braces mark a slot: teach \u201Cjot down {item}\u201D, and write {item} into a step\u2019s field. {number}, {duration} and {room} take a number, a duration and a room; any other name takes free text.","Geschweifte Klammern markieren einen Platzhalter: Schreib \u201Enotier {item}\u201C und {item} in das Feld eines Schritts. {number}, {duration} und {room} stehen f\xFCr eine Zahl, eine Dauer und einen Raum, jeder andere Name f\xFCr freien Text."],step:["Step {number}","Schritt {number}"],add:["Add a step","Schritt hinzuf\xFCgen"],remove:["Remove step {number}","Schritt {number} entfernen"],teach:["Teach","Beibringen"],taught:["EVE has learned \u201C{text}\u201D.","EVE hat \u201E{text}\u201C gelernt."],sensitive:["It runs only once it is approved.","Das l\xE4uft erst nach einer Freigabe."],nothing:["No device is exposed to Assist. Expose some under Settings \u2192 Voice assistants.","F\xFCr Assist ist kein Ger\xE4t verf\xFCgbar. Das \xE4nderst du unter Einstellungen \u2192 Sprachassistenten."]}),H9={item:"{item}",number:"{number}",duration:"{duration}",room:"{room}"},r3=()=>({target:"",action:"",values:{}}),e1=class extends w{constructor(){super(...arguments);this.steps=[r3()];this.language="";this.error="";this.choices=new b(this,"learning/choices",[]);this.busy=!1}async submit(C){if(C.preventDefault(),this.busy)return;let V=this.sentence.value,e=this.steps.map(M=>Z7(this.choices.value?.entities??[],M)),r={text:V,language:this.language,actions:e};[this.busy,this.error,this.taught]=[!0,"",void 0];try{let M=await this.app.call("learning/teach",r);[this.taught,this.steps,this.sentence.value]=[{...M,text:V},[r3()],""]}catch(M){this.error=await this.app.explain(M)}this.busy=!1,await this.updateComplete,this.renderRoot.querySelector(".alert")?.scrollIntoView({block:"nearest"})}async setSteps(C){this.steps=C,await this.updateComplete,this.renderRoot.querySelector("fieldset:last-of-type select")?.focus()}step(C,V,e){return t`<fieldset class="row">
      <legend>${X("step",{number:e})}</legend>
      ${c7(this.app.hass,C.entities,V,()=>this.requestUpdate())}
      <button
        type="button"
        class="plain bad"
        aria-label=${X("remove",{number:e})}
        ?hidden=${this.steps.length===1}
        @click=${()=>this.setSteps(this.steps.filter(r=>r!==V))}
      >
        ${P(Y2)}
      </button>
    </fieldset>`}form(C){let{app:V,steps:e}=this;return C.entities.length?t`<form class="card stack" @submit=${this.submit}>
      <label class="field">
        <span>${X("sentence")}</span>
        <input
          id="sentence"
          required
          autocomplete="off"
          aria-describedby="slots"
          placeholder=${X("example")}
        />
      </label>
      <p id="slots" class="muted">${n1(X("slots",H9))}</p>
      ${v5(V.hass,C.languages,this.language,r=>this.language=r)}
      ${A1(e,r=>r,(r,M)=>this.step(C,r,M+1))}
      <div class="row ends">
        <button
          type="button"
          class="plain"
          ?disabled=${e.length>=C9}
          @click=${()=>this.setSteps([...e,r3()])}
        >
          ${P(C5)}${X("add")}
        </button>
        <button>${X("teach")}</button>
      </div>
    </form>`:t`<div class="card">${U(X("nothing"))}</div>`}outcome(){let{error:C,taught:V}=this;if(C)return t`<p class="alert bad text" role="alert">${C}</p>`;if(!V)return A;let e=m("learning",{tab:"approvals"});return t`<div class="alert ${V.approval_id?"warn":"good"}">
      <p class="text">${n1(X("taught",{text:V.text}))}</p>
      ${$(this.app.hass,V.plan)}
      <p ?hidden=${!V.approval_id}>
        ${X("sensitive")} <a class="why" href=${e}>${y("toApprovals")}</a>
      </p>
    </div>`}render(){return t`<div class="stack">
      <p class="intro">${X("intro")}</p>
      ${B(this.choices,C=>this.form(C))}
      <div aria-live="polite">${this.outcome()}</div>
    </div>`}};e1.styles=[x,j,s`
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
    `],d([h()],e1.prototype,"steps",2),d([h()],e1.prototype,"language",2),d([h()],e1.prototype,"error",2),d([h()],e1.prototype,"taught",2),d([l1("#sentence")],e1.prototype,"sentence",2),e1=d([u("eve-teach")],e1);var S7=n({label:["Learning","Lernen"],review:["Review","Pr\xFCfen"],approvals:["Approvals","Freigaben"],teach:["Teach","Beibringen"],actions:["Actions","Aktionen"],confirmed:["Confirmed","Best\xE4tigt"],contradicted:["Contradicted","Widersprochen"],rejected:["Rejected","Abgelehnt"],diagnosis:["Diagnosis","Diagnose"]}),h7=["review","approvals","teach","actions","confirmed","contradicted","rejected","diagnosis"],O2=class extends E{get tab(){return h7.find(H=>H===this.param("tab"))??"review"}content(){let{app:H,tab:C}=this;switch(C){case"review":return t`<eve-review .app=${H}></eve-review>`;case"approvals":return t`<eve-approvals .app=${H}></eve-approvals>`;case"teach":return t`<eve-teach .app=${H}></eve-teach>`;case"actions":return t`<eve-actions .app=${H}></eve-actions>`;case"diagnosis":return t`<eve-diagnosis .app=${H} .search=${this.search}></eve-diagnosis>`;default:return t`<eve-judged .app=${H} .list=${C}></eve-judged>`}}render(){let H=h7.map(C=>[C,S7(C)]);return t`<div class="stack">
      ${Q(S7("label"),H,this.tab,C=>this.setParams({tab:C,text:"",language:""}))}
      ${this.content()}
    </div>`}};O2.styles=[x,s`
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
    `],O2=d([u("eve-learning")],O2);var V9=[["hour",3600],["minute",60],["second",1]];function L2(L,H){let[C,V]=V9.find(([,r])=>H>=r)??(H>0?["millisecond",.001]:["second",1]),e=Math.max(H,0)/V;return e.toLocaleString(L.locale.language,{style:"unit",unit:C,maximumFractionDigits:e<10?1:0})}var g7=100,f7="/config/voice-assistants/assistants",h1=n({title:["Needs attention","Zu erledigen"],calm:["Nothing needs your attention.","Es gibt nichts zu tun."],no_pipeline:["No voice assistant uses EVE","Kein Sprachassistent verwendet EVE"],paused:["Learning is paused","Das Lernen ist pausiert"],passive:["EVE is set not to act by itself","EVE soll laut Einstellung nicht selbst handeln"],approvals:["{count} sensitive action waits for approval|{count} sensitive actions wait for approval","{count} sicherheitsrelevante Aktion wartet auf Freigabe|{count} sicherheitsrelevante Aktionen warten auf Freigabe"],failures:["Learning failed once|Learning failed {count} times","Das Lernen ist einmal fehlgeschlagen|Das Lernen ist {count}-mal fehlgeschlagen"],to_review:["{count} command to review|{count} commands to review","{count} Befehl zu pr\xFCfen|{count} Befehle zu pr\xFCfen"],waiting_claims:["{count} memory waits for approval|{count} memories wait for approval","{count} Erinnerung wartet auf Freigabe|{count} Erinnerungen warten auf Freigabe"],flagged_claims:["{count} memory is flagged|{count} memories are flagged","{count} Erinnerung ist markiert|{count} Erinnerungen sind markiert"],start:["First steps","Erste Schritte"],done:["Done:","Erledigt:"],open:["To do:","Offen:"],pipeline:["Choose EVE as your voice assistant's conversation agent","W\xE4hle EVE als Konversationsagent deines Sprachassistenten"],spoken:["Give a command in Assist. EVE watches what the LLM does","Gib in Assist einen Befehl. EVE sieht zu, was das LLM tut"],handled:["Say it in two separate conversations. From the third on, EVE does it by itself","Sag ihn in zwei getrennten Gespr\xE4chen. Ab dem dritten erledigt EVE ihn selbst"],remembered:["Tell EVE something: \u201CRemember that the bins go out on Monday\u201D","Erz\xE4hl EVE etwas: \u201EMerk dir, dass der M\xFCll am Montag abgeholt wird\u201C"]}),L9=L=>({no_pipeline:[t0,"warn",f7],paused:[o0,"warn",`/config/devices/device/${L}`],passive:[V0,"info","/config/integrations/integration/eve_assist"],approvals:[A0,"warn",m("learning",{tab:"approvals"})],failures:[q2,"bad",m("statistics")],to_review:[H5,"info",m("learning",{tab:"review"})],waiting_claims:[J2,"info",m("explorer",{lifecycle:"candidate"})],flagged_claims:[e0,"warn",m("explorer",{flagged:"1"})]}),O7=(L,H,C,V)=>t`<a class="task ${H}" href=${C}
    >${P(L)}<span class="grow">${V}</span>${P(H0)}</a
  >`;function k7(L,H){let C=Object.entries(L9(H)).flatMap(([V,[e,r,M]])=>{let i=V,o=Number(L[i]),a=i==="to_review"&&o>=g7?`${g7-1}+`:o;return o?[t`<li>${O7(e,r,M,h1(i,{count:a}))}</li>`]:[]});return t`<section class="card stack">
    <h2>${h1("title")}</h2>
    ${C.length?t`<ul class="tasks" aria-label=${h1("title")}>
            ${C}
          </ul>`:t`<p class="task good">${P(N5)}${h1("calm")}</p>`}
  </section>`}function b7(L){let H=C=>{let V=L[C],e=t`<span class="visually-hidden">${h1(V?"done":"open")}</span> ${h1(C)}`;return C==="pipeline"&&!V?O7(_5,"",f7,e):t`<div class="task ${V?"good muted":""}">
      ${P(V?N5:_5)}<span class="grow">${e}</span>
    </div>`};return t`<section class="card stack">
    <h2>${h1("start")}</h2>
    <ol class="tasks" aria-label=${h1("start")}>
      ${["pipeline","spoken","handled","remembered"].map(C=>t`<li>${H(C)}</li>`)}
    </ol>
  </section>`}var w7=s`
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
`;var k2=L=>L.local_turns/L.turns,y7=L=>L.map((H,C)=>H.turns?{day:H,x:(C+.5)*100/L.length,y:100-100*k2(H)}:null),M3=L=>L.map((H,C)=>H?`${L[C-1]?"L":"M"}${H.x} ${H.y}`:"").join("");var w2=n({summary:["The share of sentences that EVE handled itself, day by day: {first} on {from}, {last} on {to}.","Anteil der S\xE4tze, die EVE selbst erledigt hat, Tag f\xFCr Tag: {first} am {from}, {last} am {to}."],quiet:["Nobody spoke to EVE in this period.","In diesem Zeitraum hat niemand mit EVE gesprochen."],table:["Show as a table","Als Tabelle anzeigen"],day:["Day","Tag"],turns:["Sentences","S\xE4tze"],local:["By EVE","Von EVE"],share:["Share","Anteil"],point:["{day}: {local} of {turns}","{day}: {local} von {turns}"]}),e2=(L,H)=>H.toLocaleString(L.locale.language,{style:"percent"}),b2=(L,{day:H})=>P1(L,H,{day:"numeric",month:"short",timeZone:"UTC"});function e9(L,H){let C=y7(H),V=e=>w2("point",{day:b2(L,e),local:e.local_turns,turns:e.turns});return t`<svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="grid" d="M0 0H100M0 50H100M0 100H100"></path>
      <path class="line" d=${M3(C.slice(0,-1))}></path>
      <path class="line today" d=${M3(C.slice(-2))}></path>
    </svg>
    ${C.map(e=>e?t`<i
            class="point"
            style="left: ${e.x}%; top: ${e.y}%"
            title=${V(e.day)}
          ></i>`:A)}`}var r9=(L,H)=>t`<details>
    <summary>${w2("table")}</summary>
    <table>
      <thead>
        <tr>
          ${["day","turns","local","share"].map(C=>t`<th scope="col">${w2(C)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${[...H].reverse().map(C=>t`<tr>
              <th scope="row">${b2(L,C)}</th>
              <td>${C.turns}</td>
              <td>${C.local_turns}</td>
              <td>${e2(L,k2(C))}</td>
            </tr>`)}
      </tbody>
    </table>
  </details>`;function T7(L,H){let C=H.filter(i=>i.turns),[V,e]=[C[0],C.at(-1)];if(!V||!e)return t`<p class="notice">${w2("quiet")}</p>`;let r=w2("summary",{first:e2(L,k2(V)),from:b2(L,V),last:e2(L,k2(e)),to:b2(L,e)}),M=[H[0],H[H.length>>1],H.at(-1)];return t`<div class="plot muted" role="img" aria-label=${r}>
      <div class="shares">
        ${[1,.5,0].map(i=>t`<span>${e2(L,i)}</span>`)}
      </div>
      <div class="canvas" style="--days: ${H.length}">${e9(L,H)}</div>
      <div class="dates">${M.map(i=>t`<span>${i&&b2(L,i)}</span>`)}</div>
    </div>
    ${r9(L,C)}`}var B7=s`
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
`;var E7=n({negation:["The sentence holds a negation.","Der Satz enth\xE4lt eine Verneinung."],exception:["The sentence makes an exception.","Der Satz macht eine Ausnahme."],delay:["The sentence is about a later time.","Der Satz meint einen sp\xE4teren Zeitpunkt."],condition:["The sentence has a condition.","Der Satz enth\xE4lt eine Bedingung."],question:["The sentence is a question.","Der Satz ist eine Frage."],statement:["The sentence may be a remark rather than a command.","Der Satz k\xF6nnte eine Aussage sein und kein Befehl."],correction:["The sentence corrects something said earlier.","Der Satz korrigiert etwas, das vorher gesagt wurde."],answer:["The sentence answers a question of the assistant.","Der Satz beantwortet eine R\xFCckfrage."],previous_turn:["The sentence leans on what was said before.","Der Satz bezieht sich auf das, was vorher gesagt wurde."],unknown_place:["The sentence names a room that your home does not have.","Der Satz nennt einen Raum, den es in deinem Zuhause nicht gibt."],secret:["The sentence seems to hold a code or a password.","Der Satz scheint einen Code oder ein Passwort zu enthalten."],too_long:["The sentence is too long for a command.","Der Satz ist f\xFCr einen Befehl zu lang."],unknown_word:["The sentence holds a word that EVE knows from no command.","Der Satz enth\xE4lt ein Wort, das EVE aus keinem Befehl kennt."],missing_evidence:["EVE has too few examples to be sure what is meant.","EVE hat zu wenige Beispiele, um sicher zu sein, was gemeint ist."],conflicting_evidence:["Such sentences have led to different actions.","Solche S\xE4tze haben zu verschiedenen Aktionen gef\xFChrt."],ambiguous:["The sentence can be read in more than one way.","Der Satz l\xE4sst sich auf mehrere Arten verstehen."],live_state:["The right action depends on the state of devices, on the time or on chance.","Die richtige Aktion h\xE4ngt vom Zustand der Ger\xE4te, von der Zeit oder vom Zufall ab."],not_repeatable:["This takes something that EVE cannot repeat or reverse.","Daf\xFCr ist etwas n\xF6tig, das EVE nicht wiederholen oder umkehren kann."],suspended:["What EVE had learned for this sentence was corrected.","Was EVE zu diesem Satz gelernt hatte, wurde korrigiert."],refuted:["Someone marked the action for this sentence as wrong.","Jemand hat die Aktion zu diesem Satz als falsch markiert."],out_of_range:["The device does not take this value.","Das Ger\xE4t nimmt diesen Wert nicht an."],out_of_reach:["A device is gone, unavailable or not exposed to Assist, or nothing is playing there.","Ein Ger\xE4t fehlt, ist nicht verf\xFCgbar oder nicht f\xFCr Assist freigegeben, oder dort l\xE4uft nichts."],nothing_found:["The player's search failed or found nothing to play.","Die Suche des Players ist fehlgeschlagen oder hat nichts Abspielbares gefunden."],no_timer:["The device has no timers, or not exactly one timer fits.","Das Ger\xE4t hat keine Timer, oder es passt nicht genau ein Timer."],not_on_list:["The item is not on the list.","Der Eintrag steht nicht auf der Liste."],not_permitted:["This user may not control one of the devices.","Diese Person darf eines der Ger\xE4te nicht steuern."],sensitive:["The action is sensitive, and EVE had only inferred it.","Die Aktion ist sicherheitsrelevant, und EVE hatte sie nur erschlossen."],needs_approval:["The action is sensitive and has not been approved.","Die Aktion ist sicherheitsrelevant und nicht freigegeben."],taken_first:["Home Assistant's matcher or a sentence trigger takes this sentence before EVE is asked.","Home Assistant selbst oder ein Satz-Ausl\xF6ser \xFCbernimmt diesen Satz, bevor EVE gefragt wird."],echo:["Another satellite heard the same words, and they were carried out there.","Ein anderer Satellit hat dieselben Worte geh\xF6rt, und sie wurden dort ausgef\xFChrt."],observing:["EVE knew what to do, but is set not to act.","EVE wusste, was zu tun ist, soll laut Einstellung aber nicht handeln."],not_ready:["EVE had not read its database yet.","EVE hatte die Datenbank noch nicht gelesen."],internal_error:["Something went wrong inside EVE.","In EVE ist ein Fehler aufgetreten."]}),r2=["EVE always leaves such sentences to the LLM, however often it hears them.","Solche S\xE4tze \xFCberl\xE4sst EVE immer dem LLM, egal wie oft sie vorkommen."],P7=["EVE can learn a command that is complete in itself and names the device or the room.","EVE kann einen Befehl lernen, der f\xFCr sich allein steht und das Ger\xE4t oder den Raum nennt."],t3=["If it is a command, EVE takes over once the LLM has done the same in two conversations, or once you confirm or teach it.","Ist es ein Befehl, \xFCbernimmt EVE, sobald das LLM in zwei Gespr\xE4chen dasselbe getan hat oder du ihn best\xE4tigst oder beibringst."],R7=n({negation:r2,exception:r2,delay:r2,condition:r2,question:r2,statement:t3,correction:r2,answer:P7,previous_turn:P7,unknown_place:["Give the room that is meant this name as an alias.","Gib dem gemeinten Raum diesen Namen als Alias."],secret:["EVE neither stores nor learns such sentences.","Solche S\xE4tze speichert und lernt EVE nicht."],too_long:["EVE can learn a shorter sentence.","Einen k\xFCrzeren Satz kann EVE lernen."],unknown_word:t3,missing_evidence:t3,conflicting_evidence:["Mark the wrong examples as wrong, or teach the sentence.","Markiere die falschen Beispiele als falsch oder bring EVE den Satz bei."],ambiguous:["Name the device or the room more exactly, or teach the sentence.","Nenne Ger\xE4t oder Raum genauer oder bring EVE den Satz bei."],live_state:["Name the device and the value, or teach the sentence a fixed action.","Nenne Ger\xE4t und Wert oder bring EVE f\xFCr den Satz eine feste Aktion bei."],not_repeatable:["If a script does the job, you can teach EVE a sentence for it.","Erledigt ein Skript die Aufgabe, kannst du EVE einen Satz daf\xFCr beibringen."],suspended:["EVE learns it anew from the LLM's next answers, or when you teach it.","EVE lernt ihn aus den n\xE4chsten Antworten des LLM neu, oder wenn du ihn beibringst."],refuted:["Withdraw that verdict, or teach the right action.","Nimm das Urteil zur\xFCck oder bring EVE die richtige Aktion bei."],out_of_range:["Name a value within the device's limits.","Nenne einen Wert, den das Ger\xE4t unterst\xFCtzt."],out_of_reach:["Check that the device is available and exposed to Assist.","Pr\xFCfe, ob das Ger\xE4t verf\xFCgbar und f\xFCr Assist freigegeben ist."],nothing_found:["Check that the player finds these words in its own search.","Pr\xFCfe, ob der Player diese W\xF6rter in seiner eigenen Suche findet."],no_timer:["Use a room whose satellite has timers, and name the timer if several are running.","Nimm einen Raum, dessen Satellit Timer hat, und nenne den Timer, wenn mehrere laufen."],not_on_list:["Say the item as it is written on the list.","Nenne den Eintrag so, wie er auf der Liste steht."],not_permitted:["An administrator can change the user's permissions.","Ein Administrator kann die Rechte der Person \xE4ndern."],sensitive:["EVE acts only on a sentence that it has learned word for word, and after an administrator's approval.","EVE handelt nur bei einem w\xF6rtlich gelernten Satz und nach der Freigabe durch einen Administrator."],needs_approval:["EVE takes over once an administrator approves it.","EVE \xFCbernimmt, sobald ein Administrator sie freigibt."],taken_first:["If you want EVE's plan, teach it with other words.","Wenn du EVEs Plan willst, bring ihn mit anderen W\xF6rtern bei."],echo:["Nothing needs doing. To run it once more, say it again.","Es ist nichts zu tun. Soll es noch einmal geschehen, sag es erneut."],observing:["Change the mode in EVE's options to let it act.","\xC4ndere den Modus in den Optionen von EVE, damit EVE selbst handelt."],not_ready:["That passes shortly after a start. If not, Home Assistant's log says why.","Das ist kurz nach dem Start vorbei. Wenn nicht, steht der Grund im Protokoll von Home Assistant."],internal_error:["Home Assistant's log has the details for a bug report.","Die Einzelheiten f\xFCr einen Fehlerbericht stehen im Protokoll von Home Assistant."]});var F7=n({taught:["Someone taught or confirmed exactly this sentence.","Jemand hat genau diesen Satz beigebracht oder best\xE4tigt."],exact:["EVE has heard this sentence before, and the examples agree on what it means.","EVE kennt diesen Satz, und die Beispiele stimmen darin \xFCberein, was er bedeutet."],wording:["The sentence fits a wording that was learned or taught, and some of its words fill the slots.","Der Satz passt zu einer gelernten oder beigebrachten Formulierung, und einige W\xF6rter f\xFCllen ihre Platzhalter."],composed:["The sentence is new, but EVE knows each of its words from other commands.","Der Satz ist neu, aber EVE kennt jedes Wort aus anderen Befehlen."],similar:["The sentence matches one that EVE knows, word for word or through a synonym.","Der Satz entspricht einem bekannten, Wort f\xFCr Wort oder \xFCber ein Synonym."],built_in:["Home Assistant's own sentences read this as a question about the home.","Die eingebauten S\xE4tze von Home Assistant erkennen darin eine Frage zum Zuhause."],agreed:["No LLM could be reached. EVE asked about its likeliest reading, and got a yes.","Kein LLM war erreichbar. EVE hat nach der wahrscheinlichsten Lesart gefragt und ein Ja bekommen."],follow_up:["The sentence builds on the action right before it.","Der Satz kn\xFCpft an die Aktion direkt davor an."],undo:["The sentence takes back the last action.","Der Satz nimmt die letzte Aktion zur\xFCck."]}),i3=["If that is wrong, correct EVE right after it acts, or mark the examples as wrong.","Ist das falsch, korrigiere EVE direkt nach der Aktion oder markiere die Beispiele als falsch."],o3=n({taught:["If that is wrong, mark the sentence as wrong or teach it anew.","Ist das falsch, markiere den Satz als falsch oder bring ihn neu bei."],exact:i3,wording:i3,composed:i3,built_in:["If the answer is wrong, tell EVE so right after it.","Ist die Antwort falsch, sag es EVE direkt danach."],similar:["If that is wrong, correct EVE right after it acts, or teach this sentence its own action.","Ist das falsch, korrigiere EVE direkt nach der Aktion oder bring f\xFCr diesen Satz eine eigene Aktion bei."],agreed:["If that is wrong, correct EVE right after the action, or withdraw the confirmation.","Ist das falsch, korrigiere EVE direkt nach der Aktion oder nimm die Best\xE4tigung zur\xFCck."],follow_up:["If that is wrong, say \u201Cundo\u201D and name the device. Nothing is learned from a follow-up.","Ist das falsch, sag \u201Er\xFCckg\xE4ngig\u201C und nenne das Ger\xE4t. Aus einem solchen Satz lernt EVE nichts."],undo:["Say the command again to have it carried out once more.","Sag den Befehl noch einmal, damit er wieder ausgef\xFChrt wird."]});var M9=n({action:["Action","Aktion"],target:["Target","Ziel"],domain:["Kind of device","Ger\xE4teart"],entity:["Device","Ger\xE4t"],area:["Room","Raum"],floor:["Floor","Etage"],place:["Place","Ort"],number:["Number","Zahl"],color:["Colour","Farbe"],slot:["Slot","Platzhalter"],politeness:["Politeness","H\xF6flichkeit"],filler:["Filler","F\xFCllwort"],known:["Heard before","Schon geh\xF6rt"],unknown:["Unknown","Unbekannt"]}),t9=n({turn_on:["turn on","einschalten"],turn_off:["turn off","ausschalten"],toggle:["toggle","umschalten"],open_cover:["open","\xF6ffnen"],close_cover:["close","schlie\xDFen"],lock:["lock","abschlie\xDFen"],unlock:["unlock","aufschlie\xDFen"],set:["set","einstellen"],up:["more","mehr"],down:["less","weniger"]}),i9={unknown:"warn",action:"good",slot:"good",known:"",filler:"",politeness:""};function o9(L,{words:H,role:C,value:V}){let[e=""]=V.split(" ");return C==="slot"?Z0.or(V).replaceAll("_"," "):C==="action"?t9.or(e).replaceAll("_"," "):C==="target"||C==="domain"?L.localize(`component.${e}.entity_component._.name`)||e:C==="color"||V.toLowerCase()===H?"":V}var $7=(L,H,C)=>t`<ul class="words" aria-label=${H}>
    ${C.map(V=>t`<li class="text ${i9[V.role]??"info"}">
          <b>${V.words}</b>
          <small>${[M9.or(V.role),o9(L,V)].filter(Boolean).join(": ")}</small>
        </li>`)}
  </ul>`;var a9={value:["Asks for a value","Fragt nach einem Wert"],state:["Asks for a state","Fragt nach einem Zustand"],items:["Asks what is on a list","Fragt, was auf einer Liste steht"],has_item:["Asks whether something is on a list","Fragt, ob etwas auf einer Liste steht"],time_left:["Asks how long the timer has left","Fragt nach der Restzeit des Timers"],playing:["Asks what is playing","Fragt, was gerade l\xE4uft"]},q=n({...a9,answer:["EVE's answer","Die Antwort von EVE"],remember:["The sentence asks EVE to remember something.","Der Satz bittet EVE, sich etwas zu merken."],advising:["EVE is set to only advise the LLM. Change the mode in its options to let it act.","EVE soll das LLM nur beraten. \xC4ndere den Modus in den Optionen, damit EVE selbst handelt."],words:["What each word stands for","Wof\xFCr jedes Wort steht"],asAWhole:["Here the sentence counts as a whole, whatever its words mean elsewhere.","Hier z\xE4hlt der Satz als Ganzes, egal was seine W\xF6rter sonst bedeuten."],plan:["EVE's plan","Der Plan von EVE"],heldBack:["The plan that EVE holds back","Der Plan, den EVE zur\xFCckh\xE4lt"],evidence:["Learned from","Gelernt aus"],private:["A private sentence","Ein privater Satz"],household:["A sentence of the household","Ein Satz aus dem Haushalt"],review:["Review examples","Beispiele pr\xFCfen"],approvals:["Go to the approvals","Zu den Freigaben"],teach:["Teach a sentence","Satz beibringen"]}),A9=["statement","unknown_word","missing_evidence","conflicting_evidence","ambiguous","live_state","not_repeatable","suspended","refuted"];function a3({stage:L,reason:H}){return H?E7.or(H):L?F7.or(L):q("remember")}function n9({decision:L,stage:H,reason:C}){return L==="advise"?q("advising"):L==="tell"?o3.or("built_in"):C?R7.or(C):H?o3.or(H):""}function d9({decision:L,stage:H,reason:C}){if(L!=="tell")return C==="needs_approval"?"approvals":C?A9.includes(C)?"teach":void 0:H&&H!=="undo"&&H!=="follow_up"?"review":void 0}var g5=(L,H)=>t`<section>
    <h3>${L}</h3>
    ${H}
  </section>`,M2=class extends w{words(){let{words:H,stage:C}=this.decision;return t`${$7(this.app.hass,q("words"),H)}
      <p class="muted note" ?hidden=${C!=="taught"&&C!=="exact"}>
        ${q("asAWhole")}
      </p>`}answer({speech:H,reading:C,entities:V}){let e=V.map(({name:r})=>r).join(", ");return t`<p class="text">${H}</p>
      <p class="muted">${[C&&q(C.asks),e].filter(Boolean).join(": ")}</p>`}evidence(){let{evidence:H,withheld:C}=this.decision;return t`<ul class="list" aria-label=${q("evidence")}>
      ${H.map(({id:V,text:e,at:r})=>t`<li>
            ${V?t`<a class="text" href=${m(`turn/${V}`)}>${e}</a>`:t`<span class="text">${e}</span>`}
            <span class="muted">${G(this.app.hass,r)}</span>
          </li>`)}
      ${C.map(V=>t`<li class="muted">${q(V)}</li>`)}
    </ul>`}render(){let{decision:H,app:C}=this,V=C.isAdmin&&d9(H),e=q(H.decision==="forward"?"heldBack":"plan");return t`<div class="stack">
      <div>
        <p class="why">${a3(H)}</p>
        <p class="muted">${n9(H)}</p>
      </div>
      ${H.answer?g5(q("answer"),this.answer(H.answer)):A}
      ${H.words.length?g5(q("words"),this.words()):A}
      ${H.plan.length?g5(e,$(C.hass,H.plan)):A}
      ${H.evidence.length||H.withheld.length?g5(q("evidence"),this.evidence()):A}
      ${V?t`<div><a class="button" href=${m("learning",{tab:V})}>${q(V)}</a></div>`:A}
    </div>`}};M2.styles=[x,s`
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
    `],d([k({attribute:!1})],M2.prototype,"decision",2),M2=d([u("eve-decision")],M2);var g1=n({title:["Try a sentence","Satz ausprobieren"],harmless:["See what EVE would do. No device moves.","Sieh nach, was EVE tun w\xFCrde. Kein Ger\xE4t wird geschaltet."],sentence:["Sentence","Satz"],room:["Said in","Gesagt in"],noRoom:["No room","Kein Raum"],language:["Language","Sprache"],try:["Try","Ausprobieren"],act:["EVE would do this by itself","EVE w\xFCrde das selbst erledigen"],advise:["EVE would suggest this to the LLM","EVE w\xFCrde das dem LLM vorschlagen"],forward:["EVE would ask the LLM","EVE w\xFCrde das LLM fragen"],tell:["EVE would answer this itself","EVE w\xFCrde das selbst beantworten"],remember:["EVE would remember this","EVE w\xFCrde sich das merken"]}),m1=class extends w{constructor(){super(...arguments);this.languages=[];this.text="";this.room="";this.language="";this.decision=new b(this,"propose",["learning"],()=>this.text?{text:this.text,area_id:this.room,language:this.language}:void 0)}submit(C){C.preventDefault();let V=C.target.querySelector("input")?.value.trim()??"";V===this.text&&this.decision.refresh(),this.text=V}languageName(C){try{return new Intl.DisplayNames(this.app.hass.language,{type:"language"}).of(C)??C}catch{return C}}outcome(C){let V=["act","remember","tell"].includes(C.decision)?"good":"info";return t`<p class="alert ${V}"><b>${g1(C.decision)}</b></p>
      <eve-decision .app=${this.app} .decision=${C}></eve-decision>`}render(){let C=Object.values(this.app.hass.areas).sort((r,M)=>r.name.localeCompare(M.name)),[V="",...e]=this.languages;return t`<section class="card stack">
      <div>
        <h2>${g1("title")}</h2>
        <p class="muted">${g1("harmless")}</p>
      </div>
      <form class="row" @submit=${this.submit}>
        <label class="field sentence">
          <span>${g1("sentence")}</span>
          <input required autocomplete="off" enterkeyhint="go" />
        </label>
        ${H1(g1("room"),C.map(r=>[r.area_id,r.name]),this.room,r=>this.room=r,g1("noRoom"))}
        ${H1(g1("language"),e.map(r=>[r,this.languageName(r)]),this.language,r=>this.language=r,this.languageName(V))}
        <button>${g1("try")}</button>
      </form>
      <div class="stack" aria-live="polite">
        ${this.text?B(this.decision,r=>this.outcome(r)):A}
      </div>
    </section>`}};m1.styles=[x,s`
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
    `],d([k({attribute:!1})],m1.prototype,"languages",2),d([h()],m1.prototype,"text",2),d([h()],m1.prototype,"room",2),d([h()],m1.prototype,"language",2),m1=d([u("eve-trial")],m1);var D7=["7","30","90"],t2=n({title:["Handled by EVE itself","Von EVE selbst erledigt"],period:["Period","Zeitraum"],days:["{count} days","{count} Tage"],share:["of the sentences in {count} days","der S\xE4tze in {count} Tagen"],calls:["LLM call saved in all|LLM calls saved in all","LLM-Aufruf insgesamt gespart|LLM-Aufrufe insgesamt gespart"],time:["of waiting saved, estimated","Wartezeit gespart, gesch\xE4tzt"]}),A3=(L,H)=>t`<li><b>${L}</b> <span class="muted">${H}</span></li>`,y2=class extends E{constructor(){super(...arguments);this.overview=new b(this,"overview",["health","learning","claims","jobs"])}progress({days:C,llm_calls_saved:V,seconds_saved:e}){let{hass:r}=this.app,M=D7.find(l=>l===this.param("days"))??"30",i=C.slice(-Number(M)),o=l=>i.reduce((p,Z)=>p+Z[l],0),a=o("turns")?e2(r,o("local_turns")/o("turns")):"\u2013";return t`<section class="card stack">
      <div class="row heading">
        <h2>${t2("title")}</h2>
        ${Q(t2("period"),D7.map(l=>[l,t2("days",{count:l})]),M,l=>this.setParams({days:l}))}
      </div>
      <ul class="figures">
        ${A3(a,t2("share",{count:M}))}
        ${A3(V.toLocaleString(r.locale.language),t2("calls",{count:V}))}
        ${A3(e===null?"\u2013":L2(r,e),t2("time"))}
      </ul>
      ${T7(r,i)}
    </section>`}render(){return B(this.overview,C=>{let{steps:V,attention:e}=C,r=!V.handled&&!(e.passive&&V.spoken),M={...e,no_pipeline:e.no_pipeline&&!r},i=!V.spoken&&!Object.values(M).some(Boolean);return t`<div class="stack">
        ${r?b7(V):A}
        ${V.spoken?this.progress(C):A}
        <div class="columns">
          ${i?A:k7(M,C.device_id)}
          <eve-trial .app=${this.app} .languages=${C.languages}></eve-trial>
        </div>
      </div>`})}};y2.styles=[x,B7,w7,s`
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
    `],y2=d([u("eve-overview")],y2);var T=n({lifecycle:["Claims","Aussagen"],kind:["By kind","Nach Art"],scope:["By scope","Nach Geltungsbereich"],work:["Work","Arbeit"],none:["None yet.","Noch keine."],experiences:["Commands recorded","Aufgezeichnete Befehle"],turns:["Messages in the archive","Nachrichten im Archiv"],claims_delivered:["Claims handed to the LLM","An das LLM \xFCbergebene Aussagen"],background_llm_calls:["LLM calls in the background","LLM-Aufrufe im Hintergrund"],queue_length:["Messages waiting to be read","Noch zu lesende Nachrichten"],unindexed:["Claims waiting for an embedding","Aussagen ohne Embedding"],jobs:["Learning from conversations","Lernen aus Gespr\xE4chen"],notSetUp:["This is off. Choose an AI task entity in EVE's options to switch it on.","Das ist ausgeschaltet. W\xE4hle in den Optionen von EVE eine KI-Aufgaben-Entit\xE4t, um es einzuschalten."],noJobs:["There are no such jobs.","Solche Auftr\xE4ge gibt es nicht."],all:["All","Alle"],failed:["Failed","Fehlgeschlagen"],reviewed:["Reviewed","Gepr\xFCft"],retried:["Tried again","Erneut versucht"],done:["Finished","Erledigt"],stored:["1 claim stored|{count} claims stored","1 Aussage gespeichert|{count} Aussagen gespeichert"],nothingToStore:["Nothing to store","Nichts zu speichern"],private:["This is another user's. Only they can see its words.","Das geh\xF6rt einem anderen Benutzer. Nur er kann den Wortlaut sehen."],said:["What was said","Was gesagt wurde"],proposal:["The LLM's original proposal","Der urspr\xFCngliche Vorschlag des LLM"],error:["Error","Fehler"],note:["Note","Notiz"],retry:["Retry","Erneut versuchen"],review:["Mark as reviewed","Als gepr\xFCft markieren"],reopen:["Reopen","Wieder \xF6ffnen"],retryDone:["Its messages are back in the queue.","Die Nachrichten sind wieder in der Warteschlange."],reviewedDone:["Marked as reviewed.","Als gepr\xFCft markiert."],reopenDone:["Reopened.","Wieder ge\xF6ffnet."]}),N7=n({timeout:["The LLM did not answer in time","Das LLM hat nicht rechtzeitig geantwortet"],endless_output:["The LLM did not stop writing","Das LLM hat nicht aufgeh\xF6rt zu schreiben"],cut_off:["The LLM's answer was cut off","Die Antwort des LLM brach ab"],wrong_shape:["The LLM's answer had the wrong form","Die Antwort des LLM hatte die falsche Form"],llm_error:["The LLM reported an error","Das LLM hat einen Fehler gemeldet"],internal_error:["EVE itself failed","EVE selbst ist gescheitert"]});var n3=["failed","reviewed","retried","done"],p9={failed:"bad",done:"good"},f5=(L,H)=>t`<section>
    <h3>${L}</h3>
    ${H}
  </section>`,i2=class extends w{constructor(){super(...arguments);this.state="";this.jobs=new F(this,"jobs",["jobs"],()=>({state:this.state}))}async review(C,V,e=""){await this.app.act("review_job",{job_id:C.id,verdict:V,note:e})&&(this.app.shell.toast({text:T(`${V}Done`)}),await this.jobs.refresh())}verdicts(C){let V=r=>t`<button type="button" @click=${()=>this.review(C,r)}>${T(r)}</button>`,e=r=>{r.preventDefault();let M=new FormData(r.target).get("note");this.review(C,"reviewed",String(M))};return C.state==="reviewed"?t`<div class="row">${V("reopen")}${V("retry")}</div>`:C.state!=="failed"?A:t`<form class="row" @submit=${e}>
      <label class="field"><span>${T("note")}</span><input name="note" /></label>
      <button>${T("review")}</button>${V("retry")}
    </form>`}job(C){let{error:V,turns:e}=C,r=C.claims?T("stored",{count:C.claims}):T("nothingToStore"),M=e?.map(o=>t`<p><a class="text" href=${m(`turn/${o.id}`)}>${o.text}</a></p>`),i=[V?.message,V?.detail].filter(Boolean).join(`
`);return t`<details>
      <summary>
        <span class="row">
          <span class="grow">
            ${V?N7.or(V.code):r}<br />
            <span class="muted">${G(this.app.hass,C.finished_at)}</span>
          </span>
          ${f(T(C.state),p9[C.state])}
        </span>
      </summary>
      <div class="stack">
        ${M?A:t`<p class="muted">${T("private")}</p>`}
        ${M?.length?f5(T("said"),M):A}
        ${C.proposal?f5(T("proposal"),t`<pre tabindex="0">${C.proposal}</pre>`):A}
        ${V?f5(T("error"),t`<pre>${i}</pre>`):A}
        ${C.note?f5(T("note"),t`<p class="text">${C.note}</p>`):A}
        ${this.verdicts(C)}
      </div>
    </details>`}render(){return N(this.jobs,T("jobs"),T("noJobs"),C=>this.job(C))}};i2.styles=[x,L5,s`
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
    `],d([k()],i2.prototype,"state",2),i2=d([u("eve-jobs")],i2);var _7={lifecycle:d1,kind:_,scope:R1,work:T},T2=class extends E{constructor(){super(...arguments);this.counts=new b(this,"statistics",["claims","jobs","health"])}group(C,V){let e=Object.entries(V).map(([r,M])=>{let i=_7[C].or(r),o=t`<a href=${m("explorer",{[C]:r})}>${i}</a>`;return t`<dt>${C==="work"?i:o}</dt>
        <dd>${M.toLocaleString(this.app.hass.locale.language)}</dd>`});return t`<section class="card stack" aria-label=${T(C)}>
      <h2>${T(C)}</h2>
      ${e.length?t`<dl>${e}</dl>`:t`<p class="muted">${T("none")}</p>`}
    </section>`}render(){let C=n3.find(M=>M===this.param("state"))??"",V=[["",T("all")],...n3.map(M=>[M,T(M)])],e=Object.keys(_7),r=this.counts.value?.extracts===!1;return t`<div class="stack">
      ${B(this.counts,M=>t`<div class="groups">
            ${e.map(i=>this.group(i,M[i]))}
          </div>`)}
      <h2 class="jobs">${T("jobs")}</h2>
      ${r?t`<p class="alert info">${T("notSetUp")}</p>`:A}
      ${Q(T("jobs"),V,C,M=>this.setParams({state:M}))}
      <eve-jobs .app=${this.app} .state=${C}></eve-jobs>
    </div>`}};T2.styles=[x,s`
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
    `],T2=d([u("eve-statistics")],T2);var m9=n({withheld:["A memory of the household","Eine Erinnerung des Haushalts"]}),O5=({id:L,text:H})=>L?t`<a class="text" href=${m(`claim/${L}`)}>${H}</a>`:t`<span class="muted">${m9("withheld")}</span>`;var d3={turn:["turn"],recall:["searched","found","compiled","handed"],claim:["changed","forgotten"],learning:["queued","batch_done","batch_failed"],dream:["dreamed","backfilled","rolled_back"],inventory:["changed"]},W7=n({turn:["Turns","S\xE4tze"],recall:["Recall","Abruf"],claim:["Memories","Erinnerungen"],learning:["Learning","Lernen"],dream:["Dreams","Tr\xE4ume"],inventory:["Inventory","Inventar"]}),l9=n({turn:["Sentence handled","Satz erledigt"],searched:["Memory searched","Ged\xE4chtnis durchsucht"],changed:["Memory changed","Erinnerung ge\xE4ndert"],forgotten:["Forgotten","Vergessen"],queued:["Queued for learning","Zum Lernen vorgemerkt"],batch_done:["Read for things to remember","Auf Merkenswertes durchgesehen"],batch_failed:["Learning failed","Lernen fehlgeschlagen"],dreamed:["EVE dreamed","EVE hat getr\xE4umt"],backfilled:["Notes read in","Notizen eingelesen"],rolled_back:["Dream or backfill rolled back","Traum oder Nachtrag zur\xFCckgenommen"]}),p3=L=>V1.has(L)?V1(L):l9.or(L),s9=n({eve:["Handled by EVE","Von EVE erledigt"],llm:["Handled by the LLM","Vom LLM erledigt"],matcher:["Handled by Home Assistant","Von Home Assistant erledigt"],nobody:["Not handled","Nicht erledigt"]}),v9=n({hits:["{count} hit|{count} hits","{count} Treffer"],turns:["{count} turn|{count} turns","{count} Satz|{count} S\xE4tze"],claims:["{count} memory|{count} memories","{count} Erinnerung|{count} Erinnerungen"]}),x9={searched:W5,found:W5,compiled:z5,handed:a0,changed:J2,forgotten:Y2,queued:d0,batch_done:C0,batch_failed:q2,dreamed:V5,backfilled:z5,rolled_back:p0},z7=({type:L,data:H})=>x9[L]??(H.handled_by==="eve"?r0:M0);function I7(L,{type:H,data:C}){if(C.handled_by)return`${s9.or(C.handled_by)} \xB7 ${L2(L,C.seconds??0)}`;if(C.change)return`${t5.or(C.change)} \xB7 ${_.or(C.kind??"")}`;let e=[["hits",C.found],["claims",C.claims],["turns",C.turns]].flatMap(([r,M])=>M===void 0?[]:[v9(r,{count:M})]);return[p3(H),...e].join(" \xB7 ")}var G7=n({direct:["recorded directly","direkt erfasst"],derived:["derived afterwards","nachtr\xE4glich abgeleitet"]}),m3=n({noWords:["Words not stored","Wortlaut nicht gespeichert"],why:["Why?","Warum?"],related:["Related events","Zugeh\xF6rige Ereignisse"]});function U7(L,H){let C=[];for(let V of L){let e=C.at(-1);e&&H(e[0])===H(V)?e.push(V):C.push([V])}return C}function Q7(L,H){let C=V=>P1(L,V.at,{dateStyle:"full"});return U7(H,C).map(V=>({day:C(V[0]),episodes:U7(V,e=>e.turn_id??e.trace_id??e.id)}))}function u9(L,H){let C=H.data.handled_by==="eve"?"good":H.type==="batch_failed"?"bad":"";return t`<li class=${C}>
    ${P(z7(H))}
    <div class="grow">
      <div class="head">
        <span>${I7(L,H)}</span>
        ${H.derived?f(G7("derived"),"info"):t`<small class="muted">${G7("direct")}</small>`}
      </div>
      ${H.type==="turn"?t`<div class="muted">${a3(H.data)}</div>`:A}
      ${H.claim?O5(H.claim):A}
    </div>
  </li>`}function j7(L,H,C){let[{at:V,turn_id:e,trace_id:r,text:M}]=H,i=t`<time class="muted" datetime=${V}
    >${P1(L,V,{timeStyle:"short"})}</time
  >`,o=e?t`<a class="title" href=${m(`turn/${e}`)}>
        ${i}
        <span class="grow text ${M===null?"muted":"said"}">${M??m3("noWords")}</span>
        <span>${m3("why")}</span>
      </a>`:t`<div class="title">
        ${i}<span class="grow"></span>
        ${r&&r!==C?t`<a href=${m("timeline",{trace_id:r})}>${m3("related")}</a>`:A}
      </div>`;return t`${o}
    <ul class="events">
      ${H.map(a=>u9(L,a))}
    </ul>`}var s3=["claim_id","turn_id","trace_id"],l3=[...s3,"category","type","station"],c9=["found","compiled","handed"],r1=n({all:["All","Alle"],category:["Category","Kategorie"],type:["Type","Art"],station:["Station of a memory","Station einer Erinnerung"],claim_id:["One memory","Eine Erinnerung"],turn_id:["One turn","Ein Satz"],trace_id:["One conversation or job","Ein Gespr\xE4ch oder Vorgang"],remove:["Remove the filter: {name}","Filter entfernen: {name}"],clear:["Remove all filters","Alle Filter entfernen"],noMatch:["No event fits these filters.","Kein Ereignis passt zu diesen Filtern."],empty:["Nothing has happened yet. Talk to EVE in Assist, and each sentence appears here.","Noch ist nichts passiert. Sprich in Assist mit EVE, dann erscheint hier jeder Satz."]}),B2=class extends E{constructor(){super(...arguments);this.events=new F(this,"events",["events","claims"],()=>Object.fromEntries(l3.map(C=>[C==="type"?"event_type":C,this.param(C)])))}narrowing(C){if(!this.param(C))return A;let V=this.events.value?.items[0],e={claim_id:V?.claim?.text,turn_id:V?.text,trace_id:""}[C];return t`<button
      class="narrowing"
      aria-label=${r1("remove",{name:r1(C)})}
      @click=${()=>this.setParams({[C]:""})}
    >
      <span>${r1(C)}${e?`: ${e}`:""}</span>${P(X2)}
    </button>`}filters(){let C=this.param("category"),V=Object.keys(d3).filter(r=>this.app.isAdmin||!["dream","inventory"].includes(r)),e=new Set(V.filter(r=>!C||r===C).flatMap(r=>d3[r]??[]));return t`${Q(r1("category"),[["",r1("all")],...V.map(r=>[r,W7.or(r)])],C,r=>this.setParams({category:r,type:"",station:""}))}
      <div class="row">
        ${H1(r1("type"),[...e].map(r=>[r,p3(r)]),this.param("type"),r=>this.setParams({type:r,station:""}))}
        ${H1(r1("station"),c9.map(r=>[r,V1(r)]),this.param("station"),r=>this.setParams({station:r,type:"",category:""}))}
      </div>
      <div class="row" ?hidden=${!s3.some(r=>this.param(r))}>
        ${s3.map(r=>this.narrowing(r))}
      </div>`}nothingFound(){if(!l3.some(V=>this.param(V)))return t`<div class="card">${U(r1("empty"))}</div>`;let C=()=>this.setParams(Object.fromEntries(l3.map(V=>[V,""])));return t`<div class="card stack">
      ${U(r1("noMatch"))}<button class="plain" @click=${C}>${r1("clear")}</button>
    </div>`}days({items:C,next:V}){if(!C.length&&!V)return this.nothingFound();let{hass:e}=this.app;return t`${A1(Q7(e,C),({day:r})=>r,({day:r,episodes:M})=>t`<h2>${r}</h2>
          <ul class="list card" aria-label=${r}>
            ${A1(M,([i])=>i.id,i=>t`<li>${j7(e,i,this.param("trace_id"))}</li>`)}
          </ul>`)}${x1(this.events)}`}render(){return t`<div class="stack">
      ${this.filters()}${B(this.events,C=>this.days(C))}
    </div>`}};B2.styles=[x,s`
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
    `],B2=d([u("eve-timeline")],B2);var O=n({back:["Timeline","Verlauf"],said:["What was said","Was gesagt wurde"],reply:["Reply","Antwort"],gone:["The words of this turn are not stored: the archive is off or has let them go, learning was paused, or they held a secret.","Der Wortlaut ist nicht gespeichert: Das Archiv ist aus oder hat ihn nach Ablauf gel\xF6scht, das Lernen war pausiert, oder er enthielt ein Geheimnis."],when:["When","Wann"],room:["Room","Raum"],handler:["Handled by","Erledigt von"],agent:["Conversation agent","Konversationsagent"],took:["Took","Dauer"],private:["Only you see this","Nur f\xFCr dich sichtbar"],automated:["From an automation","Von einer Automation"],whyEve:["Why did EVE do that?","Warum hat EVE das getan?"],whyLlm:["Why did EVE ask the LLM?","Warum hat EVE das LLM gefragt?"],whyNot:["Why did EVE not act?","Warum hat EVE nicht gehandelt?"],origin:["Where does this come from?","Woher stammt das?"],done:["What was done","Was getan wurde"],taughtPlan:["The action for it","Die Aktion dazu"],memory:["Memories in this turn","Erinnerungen zu diesem Satz"],none:["None","Keine"],events:["Events of this turn","Ereignisse zu diesem Satz"],conversation:["The whole conversation","Das ganze Gespr\xE4ch"],forget:["Forget the conversation","Gespr\xE4ch vergessen"],forgetTitle:["Forget this conversation?","Dieses Gespr\xE4ch vergessen?"],turns:["{count} turn|{count} turns","{count} Satz|{count} S\xE4tze"],claims:["{count} memory|{count} memories","{count} Erinnerung|{count} Erinnerungen"],forgetText:["This deletes {turns} and {claims} for good.","Das l\xF6scht {turns} und {claims} endg\xFCltig."],forgetConfirm:["Forget","Vergessen"],forgotten:["The conversation is forgotten.","Das Gespr\xE4ch ist vergessen."]}),q7=n({taught:["Someone taught EVE this sentence.","Jemand hat EVE diesen Satz beigebracht."],matcher:["Home Assistant understood this sentence by itself. EVE only watched, and learns words from it.","Home Assistant hat diesen Satz selbst verstanden. EVE hat nur zugesehen und lernt W\xF6rter daraus."],llm:["The LLM handled this sentence. Why EVE asked it is no longer stored.","Das LLM hat diesen Satz erledigt. Warum EVE es gefragt hat, ist nicht mehr gespeichert."],eve:["EVE handled this sentence. Its reasons are no longer stored.","EVE hat diesen Satz erledigt. Die Gr\xFCnde sind nicht mehr gespeichert."]}),v3=n({matcher:["The LLM could not be reached, so Home Assistant's own sentence matching answered.","Das LLM war nicht erreichbar, deshalb hat die Satzerkennung von Home Assistant geantwortet."],nobody:["The LLM gave no answer, and nobody else could handle the sentence.","Das LLM hat nicht geantwortet, und sonst konnte niemand den Satz erledigen."]}),K7=n({failed:["It did not succeed, so EVE learns nothing from it.","Es hat nicht geklappt, deshalb lernt EVE nichts daraus."],context:["It depended on more than the words, so EVE learns nothing from it.","Es hing von mehr als den Worten ab, deshalb lernt EVE nichts daraus."],held_back:["The LLM did nothing while a plan waited for approval, which does not count against that plan.","Das LLM hat nichts getan, w\xE4hrend ein Plan auf Freigabe wartete. Das spricht nicht gegen den Plan."],advised:["The LLM followed EVE's advice, so this is no new evidence.","Das LLM ist dem Rat von EVE gefolgt, deshalb ist das kein neuer Beleg."]});var P2=(L,H)=>H?t`<dt>${L}</dt>
        <dd class="text">${H}</dd>`:A,E2=class extends E{constructor(){super(...arguments);this.turn=new b(this,"turn",["events","learning","claims"],()=>({turn_id:this.item||"-"}))}async forget(C){let V=await this.app.act("forget",{conversation_id:C});if(!V)return;let e=O("forgetText",{turns:O("turns",{count:V.turns}),claims:O("claims",{count:V.claims})}),r={title:O("forgetTitle"),text:[e,...A5(V)].join(`

`),confirm:O("forgetConfirm"),destructive:!0};await this.app.shell.ask(r)&&await this.app.act("forget",{conversation_id:C,confirm:!0})&&(this.app.shell.toast({text:O("forgotten")}),a1(m("timeline"),!0))}said(C){let{hass:V}=this.app;return t`<section class="card stack" aria-label=${O("said")}>
      ${C.text===null?t`<p class="muted">${O("gone")}</p>`:t`<p class="sentence text">${C.text}</p>`}
      ${C.reply?t`<p class="reply text"><span class="visually-hidden">${O("reply")}: </span><span class="lines">${C.reply}</span></p>`:A}
      <dl class="facts">
        ${P2(O("when"),C1(V,C.at))}
        ${P2(O("room"),C.area_id&&(V.areas[C.area_id]?.name??C.area_id))}
        ${P2(O("handler"),j5.has(C.handled_by)&&j5(C.handled_by))}
        ${P2(O("agent"),C.llm_agent&&(V.states[C.llm_agent]?.attributes.friendly_name??C.llm_agent))}
        ${P2(O("took"),C.seconds!==null&&L2(V,C.seconds))}
      </dl>
      <div class="row" ?hidden=${!C.private&&!C.automated}>
        ${C.private?f(O("private")):A}
        ${C.automated?f(O("automated")):A}
      </div>
    </section>`}why({decision:C,handled_by:V}){return C?t`<section class="card stack">
      <h2>${O(V==="eve"?"whyEve":V==="llm"?"whyLlm":"whyNot")}</h2>
      ${v3.has(V)?t`<p class="alert warn">${v3(V)}</p>`:A}
      <eve-decision .app=${this.app} .decision=${C}></eve-decision>
    </section>`:t`<section class="card stack">
        <h2>${O("origin")}</h2>
        <p>${q7.or(V)}</p>
      </section>`}done({done:C,flaw:V,decision:e,handled_by:r}){return!C||r==="eve"&&e?.plan.length?A:t`<section class="card stack">
      <h2>${O(r==="taught"?"taughtPlan":"done")}</h2>
      <div>${$(this.app.hass,C)}</div>
      ${V?t`<p class="muted">${K7.or(V)}</p>`:A}
    </section>`}memory(C){let V=Object.entries(C.stations);return V.every(([,e])=>!e.length)?A:t`<section class="card stack">
      <h2>${O("memory")}</h2>
      ${V.map(([e,r])=>t`<div>
            <h3>${V1.or(e)}</h3>
            <ul class="claims" aria-label=${V1.or(e)}>
              ${r.map(M=>t`<li>${O5(M)}</li>`)}
              ${r.length?A:t`<li><span class="muted">${O("none")}</span></li>`}
            </ul>
          </div>`)}
    </section>`}actions({id:C,conversation_id:V,seconds:e}){if(!V)return A;let r=t`<a class="button" href=${m("timeline",{turn_id:C})}
        >${O("events")}</a
      >
      <a class="button" href=${m("timeline",{trace_id:V})}>${O("conversation")}</a>`;return t`<div class="row">
      ${e===null?A:r}
      <button class="bad" @click=${()=>this.forget(V)}>${O("forget")}</button>
    </div>`}render(){return t`<div class="stack">
      <a class="row back" href=${m("timeline")}>${P(K2)}${O("back")}</a>
      ${B(this.turn,C=>[this.said(C),this.why(C),this.done(C),this.memory(C),this.actions(C)])}
    </div>`}};E2.styles=[x,s`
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
    `],E2=d([u("eve-turn")],E2);var J7=n({overview:["Overview","\xDCbersicht"],learning:["Learning","Lernen"],explorer:["Explorer","Explorer"],timeline:["Timeline","Verlauf"],dreams:["Dreams","Tr\xE4ume"],statistics:["Statistics","Statistik"]}),X7=new Map([["overview",{tag:o1`eve-overview`,icon:m0,forAdmins:!0}],["learning",{tag:o1`eve-learning`,icon:H5,forAdmins:!0}],["explorer",{tag:o1`eve-explorer`,icon:J3}],["claim",{tag:o1`eve-inspector`,under:"explorer"}],["timeline",{tag:o1`eve-timeline`,icon:n0}],["turn",{tag:o1`eve-turn`,under:"timeline"}],["dreams",{tag:o1`eve-dreams`,icon:V5,forAdmins:!0}],["statistics",{tag:o1`eve-statistics`,icon:K3}]]);var Y7=s`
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
`;var Z9=7e3,S9=n({cancel:["Cancel","Abbrechen"]}),f1=class extends I{toast(H){this.shown=H,clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.shown=void 0,Z9)}async ask(H){return this.question=H,await this.updateComplete,this.dialog.returnValue="",this.dialog.showModal(),await new Promise(C=>this.dialog.addEventListener("close",C,{once:!0})),this.question=void 0,this.dialog.returnValue==="yes"}takeAction(){let H=this.shown?.action;this.shown=void 0,H?.run()}render(){let{shown:H,question:C}=this;return t`<dialog aria-labelledby="title">
        <form method="dialog" class="stack">
          <h2 id="title">${C?.title}</h2>
          <p class="text">${C?.text}</p>
          <div class="row">
            <button class="plain" value="">${S9("cancel")}</button>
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
                      </button>`:A}
              </div>`:A}
      </div>`}};f1.styles=[x,s`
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
    `],d([h()],f1.prototype,"shown",2),d([h()],f1.prototype,"question",2),d([l1("dialog")],f1.prototype,"dialog",2),f1=d([u("eve-overlays")],f1);var x3=n({entry:["Agent","Agent"],views:["Views","Ansichten"],notRunning:["EVE Assist is not running.","EVE Assist l\xE4uft gerade nicht."]}),Y=class extends I{constructor(){super(...arguments);this.narrow=!1;this.chosen="";this.language="";this.moved=()=>this.requestUpdate()}connectedCallback(){super.connectedCallback();for(let C of["location-changed","popstate"])addEventListener(C,this.moved);this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback();for(let C of["location-changed","popstate"])removeEventListener(C,this.moved);this.subscription?.then(C=>C()).catch(()=>{}),this.subscription=void 0}async subscribe(){return await this.hass.loadBackendTranslation("services"),this.hass.connection.subscribeMessage(C=>this.hear(C),{type:"eve_assist/subscribe"})}hear(C){"entries"in C?(this.entries=C.entries,C.entries.some(({entry_id:V})=>V===this.app?.entryId)&&this.app?.announce()):C.entry_id===this.app?.entryId&&this.app.announce(C.topics)}willUpdate(C){this.isConnected&&(this.subscription??=this.subscribe()),C.has("hass")&&(this.style.colorScheme=j2(this.hass)?"dark":"light");let V=this.entries?.find(r=>r.entry_id===this.chosen)??this.entries?.[0],e={toast:r=>this.overlays.toast(r),ask:r=>this.overlays.ask(r)};(V?.entry_id!==this.app?.entryId||this.language!==this.hass.language)&&(j3(this.language=this.hass.language),this.app=V&&new Q2(this.hass,V.entry_id,e)),this.app&&(this.app.hass=this.hass)}entryPicker(){let C=V=>this.chosen=V.target.value;return this.entries?.[1]?t`<select aria-label=${x3("entry")} @change=${C}>
      ${this.entries.map(({entry_id:V,title:e})=>t`<option value=${V} .selected=${V===this.app?.entryId}>
            ${e}
          </option>`)}
    </select>`:A}render(){let C=[...X7].filter(([,o])=>this.hass.user.is_admin||!o.forAdmins),[V,e=""]=location.pathname.slice(D5.length+1).split("/"),[r,M]=C.find(([o])=>o===V)??C[0]??[],i=M&&Q3`<${M.tag} .app=${this.app} .item=${e} .search=${location.search}></${M.tag}>`;return t`<header>
        <ha-menu-button .hass=${this.hass} .narrow=${this.narrow}></ha-menu-button>
        <h1>Brainwatch</h1>
        <nav aria-label=${x3("views")}>
          ${C.map(([o,a])=>a.icon?t`<a
                  href=${m(o)}
                  aria-current=${o===(M?.under??r)?"page":"false"}
                >
                  ${P(a.icon)}${J7.or(o)}
                </a>`:A)}
        </nav>
        ${this.entryPicker()}
      </header>
      <main>${this.app?I3(this.app,i):this.entries&&U(x3("notRunning"))}</main>
      <eve-overlays></eve-overlays>`}};Y.styles=[x,Y7],d([k({attribute:!1})],Y.prototype,"hass",2),d([k({type:Boolean})],Y.prototype,"narrow",2),d([h()],Y.prototype,"entries",2),d([h()],Y.prototype,"chosen",2),d([h()],Y.prototype,"app",2),d([l1("eve-overlays")],Y.prototype,"overlays",2),Y=d([u("eve-brainwatch")],Y);export{Y as Brainwatch};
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
